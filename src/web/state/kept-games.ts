// The games that a device keeps. A game is one start: its rules may change while it goes on.

import { continues, GameInProgress, type SavedGame } from '../../analysis/game-in-progress.js';
import { formatText } from '../../deals/formats/text.js';
import { formatNamedMove } from '../../game/notation.js';
import { GAME_NAMES, GAMES } from '../../game/rules.js';
import type { NamedMove } from '../../game/unseen.js';
import { type Address, pickFields, QUESTION_FIELDS, readAddress } from './address.js';
import { check, gameIn, readQuestion } from './question.js';
import { Stored } from './stored.js';

/** Browsers allow a page about 5 MB, and a long game takes 4 KB. */
const MAX_GAMES = 300;

export interface KeptGame {
  /** In the text form. With the game of the family, it tells one kept game from another. */
  start: string;
  /** The deal, the rules and the view in which it was last played. */
  address: Address;
  /** Its moves as they stand, and the same with all that Undo and Redo need. */
  line: string;
  saved: SavedGame;
  /** The lines that were left for others, the latest first. None is the start of another. */
  tries: string[];
  /** Whether the verdict and the covered cards are kept from its player. */
  fair?: boolean;
  /** Whether its player has had help that saw every card. */
  helped?: boolean;
}

export const KEPT_FIELDS = [...QUESTION_FIELDS, 'view'];

export const isGame = (kept: KeptGame, start: string, address: Address): boolean =>
  kept.start === start && gameIn(kept.address) === gameIn(address);

/** Whether a correction has changed the game from this start. */
export const wasGame = ({ saved }: KeptGame, start: string): boolean =>
  saved.history.some((entry) => typeof entry === 'object' && entry.start === start);

/**
 * Makes a game the latest. It takes the place of `earlier`, which differs from it after a correction. The line that
 * stood there, which another tab may have played, joins the tries.
 */
export function withGame(all: KeptGame[], game: KeptGame, earlier = game): KeptGame[] {
  const displaced = all.filter((other) =>
    [game, earlier].some(({ start, address }) => isGame(other, start, address)),
  );
  const lines = [...new Set(displaced.flatMap(({ line, tries }) => [line, ...tries]))];
  const tries = lines.filter(
    (line) => !continues(game.line, line) && !lines.some((other) => other !== line && continues(other, line)),
  );
  return [{ ...game, tries }, ...all.filter((other) => !displaced.includes(other))].slice(0, MAX_GAMES);
}

/** A kept game as it was left, under the rules that it was last played by. */
export function reopen({ address, saved }: KeptGame) {
  const question = readQuestion(address);
  return { question, game: GameInProgress.restore(saved, question.rules) };
}

/** Release 0.2.1 named a game by its start in the text form, and then a last line with its rules in words. */
function addressOfKey(key: string): Address {
  const words = key.slice(key.lastIndexOf('\n') + 1);
  return {
    layout: key.slice(0, -words.length).trim(),
    game: GAME_NAMES.find((name) => words.startsWith(`${GAMES[name].title},`)),
    draw: /draw (\d+)/.exec(words)?.[1],
    passes: /(\d+|unlimited) pass/.exec(words)?.[1],
    'worry-back': words.endsWith(', worrying back') ? 'true' : undefined,
  };
}

/** The games that release 0.2.1 stored. Its values stay as they are, and are not read again. */
export function gamesOfRelease021(window: Window): KeptGame[] {
  const read = <Value>(scope: 'tab' | 'device', name: string, none: Value) =>
    new Stored(scope, name, none, window).value;
  const followed = read<string | null>('device', 'followed', null);
  const unfinished = read<{ at: string; step: NamedMove } | null>('tab', 'unfinished', null);
  const standing = Object.entries(read<Record<string, string>>('tab', 'games', {}));
  if (unfinished) {
    const [, key, line] = /^(.*worrying back)(.*)$/s.exec(unfinished.at) ?? [];
    standing.push([key, [line || [], formatNamedMove(unfinished.step)].flat().join()]);
  }
  // Each displaces those before it, which stay among the tries.
  const oldestFirst: Address[] = [
    ...read<{ game: string; line: string }[]>('device', 'tries', [])
      .map(({ game, line }) => ({ ...addressOfKey(game), moves: line }))
      .reverse(),
    ...(followed ? [readAddress(new URL(followed))] : []),
    ...standing.map(([key, moves]) => ({ ...addressOfKey(key), moves })),
  ];
  let all: KeptGame[] = [];
  for (const told of oldestFirst) {
    const question = check(() => readQuestion(told)).value;
    if (!question) continue;
    const start = formatText(question.position);
    const earlier = all.find((kept) => isGame(kept, start, told));
    const game = GameInProgress.begin(question.position, question.rules, told.moves);
    const address = pickFields({ view: 'play', ...earlier?.address, ...told }, KEPT_FIELDS);
    all = withGame(all, { start, address, line: game.line, saved: game.save(), tries: [] });
  }
  return all;
}
