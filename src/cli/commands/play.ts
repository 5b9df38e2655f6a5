import type { Command } from 'commander';
import type { ScoredGame } from '../../analysis/player-game.js';
import { partingIndex } from '../../players/parting.js';
import { GameStory } from '../../report/game-story.js';
import { PLAY } from '../../runs/tasks/games.js';
import { workFor } from '../../runs/work.js';
import { addDealArguments } from '../deal-arguments.js';
import { EXIT } from '../exit.js';
import { jsonOption, timeoutOption } from '../options.js';
import { colors, dealHeading, print } from '../output.js';
import { addRuleOptions, rulesFrom } from '../rule-options.js';
import { addOwnOptions, printEach, questionsFrom, type RunFlags } from '../run-command.js';

function noteUnfinished(games: ScoredGame[]): ScoredGame[] {
  if (games.some(({ unfinished }) => unfinished)) process.exitCode ||= EXIT.unknown;
  return games;
}

function gamesAsJson(games: ScoredGame[]): object[] {
  const index = games.length > 1 ? partingIndex(games[0].moves, games[1].moves) : undefined;
  const partsAt = index == null ? index : index + 1;
  return noteUnfinished(games).map(({ position, ...game }) => ({ ...game, partsAt }));
}

async function run(args: string[], flags: RunFlags): Promise<void> {
  const rules = rulesFrom(flags);
  const work = workFor(PLAY, questionsFrom(args, flags), flags);
  // Most games take less time than sending them between threads would.
  await printEach(PLAY, work, { jobs: 1, ...flags }, gamesAsJson, ({ name, position }, games) => {
    const story = new GameStory(position, rules, flags.scoring, colors).tell(noteUnfinished(games));
    print([dealHeading(name, rules), ...story].join('\n\n'));
  });
}

export function register(program: Command): void {
  const command = program
    .command('play')
    .description("show a player's game move by move, or where two players part");
  addOwnOptions(command, PLAY).addOption(timeoutOption()).addOption(jsonOption());
  addRuleOptions(addDealArguments(command), 'one').action(run);
}
