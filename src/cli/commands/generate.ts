import { type Command, Option } from 'commander';
import { DIFFICULTIES, type Difficulty, OPENING_MOVES } from '../../analysis/difficulty.js';
import { printable } from '../../game/input-error.js';
import { lineLength } from '../../game/moves.js';
import { formatMove, formatMoves } from '../../game/notation.js';
import { describeRules, type Rules } from '../../game/rules.js';
import { countOf, formatCount } from '../../report/figures.js';
import { generateDeals } from '../../runs/ask.js';
import { poolWorkers } from '../../runs/pool/pool-workers.js';
import { thisThread } from '../../runs/pool/this-thread.js';
import { type GeneratedDeal, MAX_COUNT, NODES_PER_CANDIDATE } from '../../studies/generate.js';
import { addDealArguments } from '../deal-arguments.js';
import { interruptSignal } from '../exit.js';
import { addBudgetOptions, jobsOption, jsonOption, limitsInFlags, wholeNumber } from '../options.js';
import { colors, note, print, printJson } from '../output.js';
import { Progress } from '../progress.js';
import { addRuleOptions, ruleSetsFrom } from '../rule-options.js';
import { questionsFrom, type RunFlags } from '../run-command.js';

type Flags = RunFlags & { count: number; difficulty?: Difficulty; seed?: string; brief?: boolean };

const DEFAULT_COUNT = 10;
/** So few deals are found before a pool could start. */
const FEW_DEALS = 20;

const DIFFICULTY_HELP = `
Difficulty:
  easy    a player who follows simple rules, and sees no covered card, wins it
  medium  none of those players wins it, but it survives the careful player's first ${OPENING_MOVES} card moves
  hard    those first moves lose it

The deals are the first that fit, from 1, from those named or from the seed, so the same command gives the same deals.`;

function show({ deal, rules, difficulty, moves }: GeneratedDeal, { json, brief }: Flags): void {
  const title = colors.bold(`Deal ${printable(deal)}`);
  const summary = `${title} (${describeRules(rules)}): ${difficulty}, ${countOf(lineLength(moves), 'move')}`;
  if (json) printJson({ deal, rules, difficulty, moves: moves.map(formatMove) });
  else print(brief ? summary : `${summary}\n${formatMoves(moves)}\n`);
}

function noteShortfall(found: number, tried: number, rules: Rules, { count, difficulty }: Flags): void {
  const kind = `${difficulty ?? 'winnable'} deal`;
  note(
    `The deals ran out with ${formatCount(found)} of ${countOf(count, kind)} found, of ${formatCount(tried)} tried (${describeRules(rules)}).`,
  );
}

async function run(args: string[], flags: Flags): Promise<void> {
  const { count, difficulty, seed, jobs = count <= FEW_DEALS ? 1 : undefined } = flags;
  const deals = args.length > 0 ? questionsFrom(args, flags).deals : undefined;
  const limits = limitsInFlags(flags);
  const signal = interruptSignal();
  for (const rules of ruleSetsFrom(flags)) {
    const progress = new Progress(count);
    const workers = jobs === 1 ? thisThread<'generate'>(true) : poolWorkers<'generate'>(jobs);
    let [found, tried] = [0, 0];
    await generateDeals({ rules, count, difficulty, deals, seed, limits }, workers, {
      signal,
      onFound(deal) {
        found++;
        show(deal, flags);
      },
      onTried() {
        tried++;
        progress.update(found, () => `${formatCount(tried)} tried`);
      },
    }).finally(() => progress.stop());
    if (signal.aborted) return;
    if (found < count) noteShortfall(found, tried, rules, flags);
  }
}

export function register(program: Command): void {
  const command = program
    .command('generate')
    .description('find winnable deals of a difficulty, with their solutions')
    .option('--count <n>', 'how many deals', wholeNumber('--count', 1, MAX_COUNT), DEFAULT_COUNT)
    .addOption(new Option('--difficulty <level>', 'for a person (default: any)').choices(DIFFICULTIES))
    .option('--seed <text>', 'any text, such as a date, that picks where among our numbers to begin')
    .option('--brief', 'one line for each deal, without the solution')
    .addOption(jsonOption())
    .addOption(jobsOption())
    .addHelpText('after', DIFFICULTY_HELP)
    .action(run);
  addBudgetOptions(addRuleOptions(addDealArguments(command, 'optional')), NODES_PER_CANDIDATE);
}
