import type { ScoredGame } from '../../analysis/player-game.js';
import { partingIndex } from '../../game/moves.js';
import { describePlayers } from '../../players/player.js';
import { GameStory } from '../../report/game-story.js';
import { PLAY } from '../../runs/tasks/games.js';
import { workFor } from '../../runs/work.js';
import { ownOptions, rulesFrom, type Subcommand, timeoutOption } from '../options.js';
import { colors, dealHeading, EXIT, print } from '../output.js';
import { printEach, questionsFrom, type RunFlags } from '../run-command.js';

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

export const command: Subcommand = {
  description: "show a player's game move by move, or where two players part",
  deals: 'required',
  ruleSets: 'one',
  options: [...ownOptions(PLAY), timeoutOption()],
  moreHelp: describePlayers(),
  run,
};
