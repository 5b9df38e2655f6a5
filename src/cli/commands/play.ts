import type { Command } from 'commander';
import type { ScoredGame } from '../../analysis/player-game.js';
import { dealAt } from '../../deals/deal-source.js';
import { InputError, printable } from '../../game/input-error.js';
import { spell } from '../../game/notation.js';
import { describeRules, type Rules } from '../../game/rules.js';
import { partingIndex } from '../../players/parting.js';
import { GameStory } from '../../report/game-story.js';
import { addDealArguments } from '../deal-arguments.js';
import { EXIT } from '../exit.js';
import { jsonOption, timeoutOption } from '../options.js';
import { colors, print, printJson } from '../output.js';
import { modulesOf } from '../own-players.js';
import { PLAYERS_HELP, playerList } from '../player-list.js';
import { addRuleOptions, rulesFrom } from '../rule-options.js';
import { questionsFrom, type RunFlags, runCommand } from '../run-command.js';

type Flags = RunFlags & { player?: string[]; players?: string[] };

const DEFAULT_PLAYER = 'careful';

function printGamesAsJson(deal: string, rules: Rules, games: ScoredGame[]): void {
  const index = games.length > 1 ? partingIndex(games[0].moves, games[1].moves) : undefined;
  const partsAt = index == null ? index : index + 1;
  for (const { position, ...game } of games) printJson({ deal, rules, ...spell(game), partsAt });
}

async function play(args: string[], flags: Flags): Promise<void> {
  const names = [...(flags.player ?? []), ...(flags.players ?? [])];
  if (names.length > 2)
    throw new InputError(
      'bad-option',
      `play follows one player or two, not ${names.length}; compare takes any number`,
    );
  const { scoring, json } = flags;
  const rules = rulesFrom(flags);
  const questions = questionsFrom(args, flags);
  const params = { scoring, players: names.length > 0 ? names : [DEFAULT_PLAYER] };
  const modules = modulesOf(names);
  // Most games take less time than sending them between threads would. A user's player, though, might never give way to Ctrl-C.
  await runCommand(
    { ...questions, task: 'play', params, modules },
    { jobs: 1 },
    {
      ordered: true,
      givesWay: !modules,
      onAnswer({ index, deal, result: games }) {
        if (games.some(({ unfinished }) => unfinished)) process.exitCode ||= EXIT.unknown;
        if (json) return printGamesAsJson(deal, rules, games);
        if (index > 0) print();
        const story = new GameStory(dealAt(questions.deals, index).position, rules, scoring, colors).tell(
          games,
        );
        print([`${colors.bold(`Deal ${printable(deal)}`)}: ${describeRules(rules)}`, ...story].join('\n\n'));
      },
    },
  );
}

export function register(program: Command): void {
  const command = program
    .command('play')
    .description("show a player's game move by move, or where two players part")
    .addHelpText('after', PLAYERS_HELP);
  addDealArguments(command)
    .option('--player <name>', `who plays (default: ${DEFAULT_PLAYER})`, playerList)
    .option('--players <a,b>', 'two players, to see where they part', playerList)
    .addOption(timeoutOption())
    .addOption(jsonOption());
  addRuleOptions(command, 'one').action(play);
}
