import { useMemo } from 'preact/hooks';
import { formatText } from '../../deals/formats/text.js';
import { describeIllegal, formatMoveList, type MoveList, parseMoveList } from '../../deals/move-list.js';
import type { Move } from '../../game/moves.js';
import { splitNames, splitWords, tryParseMove } from '../../game/notation.js';
import type { Position } from '../../game/position.js';
import { replay } from '../../game/replay.js';
import { describeRules } from '../../game/rules.js';
import { SeenGame } from '../../game/unseen.js';
import type { Question } from '../solver/questions.js';
import { amend, arrival, field } from './address.js';
import { check } from './checked.js';
import { question } from './setup.js';
import { Stored } from './stored.js';

/** Browsers allow a page about 5 MB, and a long try takes 2 KB. */
const MAX_TRIES = 300;

/** A line that the user has played, as far as it ever went. */
interface Try {
  game: string;
  /** The moves, joined by commas. */
  line: string;
}

/** Of all games, the latest first. None is the start of another. */
const tries = new Stored<Try[]>('device', 'tries', []);

export const continues = (line: string, start: string): boolean =>
  !start || `${line},`.startsWith(`${start},`);

export const triesAt = (game: string): string[] =>
  tries.value.flatMap((other) => (other.game === game ? other.line : []));

/** Makes this line, or the latest that goes on from it, the latest of all. */
export function keepTry(game: string, line: string): void {
  if (!line) return;
  tries.update((all) => {
    const kept = all.find((other) => other.game === game && continues(other.line, line)) ?? { game, line };
    const rest = all.filter((other) => other.game !== game || !continues(kept.line, other.line));
    return [kept, ...rest].slice(0, MAX_TRIES);
  });
}

/** One game is one start under one rule set, however the deal was named and whatever the scoring. */
export const keyOf = ({ position, rules }: Pick<Question, 'position' | 'rules'>): string =>
  formatText(position) + describeRules(rules);

/** Moves, and the game's start with each unseen card that they turn up filled in. */
export type PlayedLine = Pick<MoveList, 'start' | 'moves'>;

export const formatLine = (line: PlayedLine, { position, rules }: Question): string =>
  formatMoveList(position, line, rules).join(',');

/** A link may be cut off in the middle of a move, or before the card that it names. */
function readUpToFault(text: string, { position, rules }: Question): PlayedLine {
  const game = new SeenGame(position, rules);
  for (const word of splitWords(text)) {
    const { head = '', names } = splitNames(word) ?? {};
    const move = tryParseMove(head);
    if (!move || check(() => game.play(move, names)).fault) break;
  }
  return { start: game.start, moves: game.moves };
}

/** The moves in a line's text as far as they can be read and played, and why the rest cannot. */
export function readLine(text: string, asked: Question): PlayedLine & { fault?: string } {
  if (!text) return { start: asked.position, moves: [] };
  const { value: list, fault } = check(() => parseMoveList(text, asked.position, asked.rules));
  if (!list) return { ...readUpToFault(text, asked), fault: fault.problem };
  return { start: list.start, moves: list.moves, fault: list.illegal && describeIllegal(list.illegal) };
}

export const movesField = field('moves');

/** Where each game stands in this tab. The address is only a copy, since each history entry has its own. */
const standing = new Stored<Partial<Record<string, string>>>('tab', 'games', {});

function stand(asked: Question, text: string): void {
  const key = keyOf(asked);
  if (text !== (movesField.value ?? '')) amend({ moves: text || undefined });
  if (text !== (standing.value[key] ?? '')) standing.update((games) => ({ ...games, [key]: text }));
  keepTry(key, formatLine(readLine(text, asked), asked));
}

/**
 * Puts the game on the open deal at the end of these moves. The line that it leaves stays among the tries.
 * Where they turn up unseen cards, `start` must name those.
 */
export function setLine(moves: readonly Move[], start?: Position): void {
  const asked = question.value;
  if (asked) stand(asked, formatLine({ start: start ?? asked.position, moves: [...moves] }, asked));
}

// A link shows its own moves. Any other way to a game finds it as it was left.
arrival.subscribe(({ byLink }) => {
  const asked = question.value;
  if (!asked) return;
  const left = byLink ? undefined : standing.value[keyOf(asked)];
  stand(asked, left ?? movesField.value ?? '');
});

/** The user's game, with the moves that were taken back and the other lines that were tried. */
export function useGame(question: Question) {
  const text = movesField.value ?? '';
  const played = useMemo(() => {
    const read = readLine(text, question);
    return { ...read, ...replay(read.start, read.moves, question.rules), line: formatLine(read, question) };
  }, [text]);
  const { moves, line } = played;
  const tries = triesAt(keyOf(question));
  const ahead = tries.find((other) => continues(other, line)) ?? line;
  const longest = useMemo(() => readLine(ahead, question), [ahead]);

  return {
    ...played,
    /** The line that Redo follows, from the start. */
    longest,
    others: tries.filter((other) => other !== ahead),
    /** Goes back or forward along that line, to where this many moves have been made. */
    goTo: (count: number) => setLine(longest.moves.slice(0, Math.max(count, 0)), longest.start),
    /** The moves must turn up no unseen card. */
    play: (...more: Move[]) => setLine([...moves, ...more], played.start),
  };
}

export type UsersGame = ReturnType<typeof useGame>;
