import { Option } from 'commander';
import { type Difficulty, OPENING_MOVES } from '../../analysis/difficulty.js';
import { printable } from '../../game/input-error.js';
import { lineLength } from '../../game/moves.js';
import { formatMove, formatMoves } from '../../game/notation.js';
import { describeRules } from '../../game/rules.js';
import { countOf, formatCount } from '../../report/figures.js';
import { describeGame } from '../../report/goal-words.js';
import { generateDeals } from '../../runs/ask.js';
import { poolWorkers } from '../../runs/pool/pool-workers.js';
import { thisThread } from '../../runs/pool/this-thread.js';
import { DEFAULT_COUNT, GENERATE } from '../../runs/tasks/generate.js';
import { type GeneratedDeal, NODES_PER_CANDIDATE } from '../../studies/generate.js';
import { ruleSetsFrom, type Subcommand } from '../options.js';
import { colors, interruptSignal, note, print, printJson } from '../output.js';
import { Progress } from '../progress.js';
import { questionsFrom, type RunFlags } from '../run-command.js';

type Flags = RunFlags & { count?: number; difficulty?: Difficulty; seed?: string; brief?: boolean };

/** So few deals are found before a pool could start. */
const FEW_DEALS = 20;

const DIFFICULTY_HELP = `
Difficulty:
  easy    a player who follows simple rules, and sees no covered card, wins it
  medium  none of those players wins it, but it survives the careful player's first ${OPENING_MOVES} card moves
  hard    those first moves lose it

The deals are the first that fit, from 1, from those named or from the seed, so the same command gives the same deals.`;

function show({ deal, rules, goal, difficulty, moves }: GeneratedDeal, { json, brief }: Flags): void {
  const title = colors.bold(`Deal ${printable(deal)}`);
  const summary = `${title} (${describeGame(rules, { goal })}): ${difficulty}, ${countOf(lineLength(moves), 'move')}`;
  if (json) printJson({ deal, rules, goal, difficulty, moves: moves.map(formatMove) });
  else print(brief ? summary : `${summary}\n${formatMoves(moves)}\n`);
}

async function run(args: string[], flags: Flags): Promise<void> {
  const { count = DEFAULT_COUNT, difficulty, jobs = count <= FEW_DEALS ? 1 : undefined } = flags;
  const deals = args.length > 0 ? questionsFrom(args, flags).deals : undefined;
  // A search on this thread would keep the signal waiting, so there Ctrl-C just ends the process.
  const signal = jobs === 1 ? undefined : interruptSignal();
  for (const rules of ruleSetsFrom(flags)) {
    const progress = new Progress(count);
    const workers = jobs === 1 ? thisThread<'generate'>() : poolWorkers<'generate'>(jobs);
    let [found, tried] = [0, 0];
    await generateDeals({ ...flags, rules, count, deals }, workers, signal, (deal) => {
      tried++;
      if (deal) found++;
      if (deal) show(deal, flags);
      progress.update(found, () => `${formatCount(tried)} tried`);
    }).finally(() => progress.stop());
    if (signal?.aborted) return;
    const share = `${formatCount(found)} of ${countOf(count, `${difficulty ?? 'winnable'} deal`)}`;
    if (found < count)
      note(
        `The deals ran out with ${share} found, of ${formatCount(tried)} tried (${describeRules(rules)}).`,
      );
  }
}

export const command: Subcommand = {
  description: 'find winnable deals of a difficulty, with their solutions',
  deals: 'optional',
  ruleSets: 'many',
  task: GENERATE,
  nodes: NODES_PER_CANDIDATE,
  options: [new Option('--brief', 'one line for each deal, without the solution')],
  moreHelp: DIFFICULTY_HELP,
  run,
};
