// One game as its user tells it, slips and all. The terminal's coach, and the page's Coach and Play, are views of this.
import { formatText, parseText } from '../deals/formats/text.js';
import { type Card, displayCard, UNSEEN } from '../game/cards.js';
import { InputError, quote } from '../game/input-error.js';
import { applyMove, type Move, startsWith, whyIllegal } from '../game/moves.js';
import { formatNamedMove, splitNames, splitWords, tryParseMove } from '../game/notation.js';
import { clonePosition, type Position } from '../game/position.js';
import { GAMES, type Rules } from '../game/rules.js';
import { type NamedMove, namesNeeded, SeenGame, whyNotUnseen } from '../game/unseen.js';
import { hasUnseen } from '../game/validate.js';
import { FollowedGame, withCardsSwapped } from './fair/followed-game.js';
import type { Hint } from './hint.js';

/** All that the user had told at one moment. */
interface Told {
  given: Position;
  /** Moves joined by commas. The last may have named only some of its cards, as in `8S:2-4=9S,draw=8D`. */
  line: string;
}

/** For storage. A number stands for that many characters of the next entry's line, from the same start. */
export interface SavedGame {
  history: (number | { start: string; line: string })[];
  at: number;
}

export const formatLine = (steps: readonly NamedMove[]): string => steps.map(formatNamedMove).join();

/** Whether a line goes on from another, or is the same. */
export const continues = (line: string, start: string): boolean =>
  !start || (line.startsWith(start) && /^[,=/]?$/.test(line.charAt(start.length)));

/** Moves that turn up no unseen card, or that have still to name it. */
export const unnamed = (moves: readonly Move[]): NamedMove[] => moves.map((move) => ({ move, names: [] }));

function parseStep(word: string): NamedMove | undefined {
  const { head = '', names = [] } = splitNames(word) ?? {};
  const move = tryParseMove(head);
  return move && { move, names };
}

/** Plays a line as far as it can be played. A link may be cut off, and a correction or a rule may bar a move. */
function read({ given, line }: Told, rules: Rules) {
  const words = splitWords(line);
  const game = new SeenGame(given, rules);
  const steps: NamedMove[] = [];
  for (const [index, word] of words.entries()) {
    const stop = (reason: string) => {
      const rest = index + 1 < words.length ? `Moves ${index + 1} to ${words.length} are` : 'It is';
      return { steps, fault: `move ${index + 1}, ${quote(word)}, ${reason}. ${rest} set aside` };
    };
    const step = parseStep(word);
    if (!step) return stop('is not a move');
    const { move, names } = step;
    const isShort =
      !whyIllegal(game.position, move, rules) && names.length < namesNeeded(game.position, move, rules);
    const reason = isShort ? whyNotUnseen(game.position, names, rules) : game.whyRefused(step);
    if (reason) return stop(`is illegal: ${reason}`);
    if (isShort && index + 1 < words.length) return stop('turns up an unseen card that it does not name');
    if (isShort) return { steps, unfinished: step };
    game.play(move, names);
    steps.push(step);
  }
  return { steps };
}

/** It never changes: each thing that the user does gives a new one, and `undo` takes that one thing back. */
export class GameInProgress {
  /** As far as every move is legal and has named its cards. */
  readonly followed: FollowedGame;
  /** A last move that has been made, and has more cards to name. */
  readonly unfinished?: NamedMove;
  /** Why the game stops short of what was told. The rest comes back if a rule or a correction allows it. */
  readonly fault?: string;
  /** As it lies now, with the unfinished move made. */
  readonly position: Position;

  private constructor(
    private readonly history: readonly Told[],
    private readonly at: number,
    readonly rules: Rules,
    /** What the last change did, where the board alone would not show it. */
    readonly remark?: string,
  ) {
    const found: { steps: NamedMove[]; unfinished?: NamedMove; fault?: string } = read(history[at], rules);
    this.followed = new FollowedGame(history[at].given, rules, found.steps);
    this.unfinished = found.unfinished;
    this.fault = found.fault;
    this.position = clonePosition(this.followed.position);
    if (!this.unfinished) return;
    // Only a draw can have named some of its cards and not all.
    const { stock } = this.position;
    for (const card of this.unfinished.names) stock[stock.indexOf(UNSEEN)] = card;
    applyMove(this.position, this.unfinished.move, rules);
  }

  /** Nothing is known of how the line came about, so `undo` takes it back move by move. */
  static begin(given: Position, rules: Rules, line = ''): GameInProgress {
    const words = splitWords(line);
    const whole = words.join();
    const history = [{ given, line: '' }];
    let end = -1;
    for (const word of words) {
      end += word.length + 1;
      history.push({ given, line: whole.slice(0, end) });
    }
    return new GameInProgress(history, words.length, rules);
  }

  /** The rules need not be those that it was saved under. */
  static restore({ history, at }: SavedGame, rules: Rules, remark?: string): GameInProgress {
    const latestFirst: Told[] = [];
    for (const entry of history.toReversed()) {
      const next = latestFirst[latestFirst.length - 1];
      latestFirst.push(
        typeof entry === 'number'
          ? { given: next.given, line: next.line.slice(0, entry) }
          : { given: parseText(entry.start, rules.game), line: entry.line },
      );
    }
    return new GameInProgress(latestFirst.reverse(), at, rules, at > 0 ? remark : undefined);
  }

  save(): SavedGame {
    const history = this.history.map(({ given, line }, index) => {
      const next = this.history[index + 1];
      return next?.given === given && next.line.startsWith(line)
        ? line.length
        : { start: formatText(given), line };
    });
    return { history, at: this.at };
  }

  /** All that was told, with any moves that are set aside. */
  get line(): string {
    return this.history[this.at].line;
  }

  /** The line at which `redo` would end. */
  get lineAhead(): string {
    return this.history[this.history.length - 1].line;
  }

  get canUndo(): boolean {
    return this.at > 0;
  }

  get canRedo(): boolean {
    return this.at < this.history.length - 1;
  }

  /** The moves that the next card is about: the unfinished one, or else the way that is advised. */
  inHand(way: readonly Move[] = []): readonly Move[] {
    return this.unfinished ? [this.unfinished.move] : way;
  }

  /** How many more cards the last of the moves in hand must name. */
  cardsOwed(way?: readonly Move[]): number {
    const moves = this.inHand(way);
    if (moves.length === 0) return 0;
    const before = this.followed.play(...unnamed(moves.slice(0, -1)));
    return before.cardsNeeded(moves[moves.length - 1]) - (this.unfinished?.names.length ?? 0);
  }

  /** Makes legal moves, of which the last may be left unfinished. With `after`, it goes on from that many moves. */
  play(steps: readonly NamedMove[], after?: number): GameInProgress {
    if (this.unfinished && after === undefined)
      throw new InputError('unseen-cards', 'first say what the last move turned up, or undo it');
    const { given, steps: earlier } = this.followed;
    const next = this.tell({ given, line: formatLine([...earlier.slice(0, after), ...steps]) });
    if (next.fault) throw new InputError('illegal-move', next.fault);
    return next;
  }

  /**
   * These cards turned up, so the moves in hand have been made. That holds even if a card cannot be there: an earlier
   * card may be the wrong one. The moves are then recorded, the question stands, and `remark` gives the reason.
   */
  name(cards: readonly Card[], way?: readonly Move[]): GameInProgress {
    const { followed, unfinished, rules } = this;
    const moves = this.inHand(way);
    const before = followed.play(...unnamed(moves.slice(0, -1)));
    const earlier = unfinished?.names ?? [];
    const reason = whyNotUnseen(before.position, [...earlier, ...cards], rules);
    const last = { move: moves[moves.length - 1], names: reason ? earlier : [...earlier, ...cards] };
    const remark = reason && `${reason}. If that one was a slip, correct it.`;
    return this.tell({ given: followed.given, line: formatLine([...before.steps, last]) }, remark);
  }

  /** Puts `right` wherever `wrong` was told. If `right` was told too, the two change places. */
  correct(wrong: Card, right: Card): GameInProgress {
    const { followed, rules } = this;
    if (!hasUnseen(followed.given)) throw new InputError('bad-card', 'this deal came with all its cards');
    const steps = splitWords(this.line).flatMap((word) => parseStep(word) ?? []);
    const isPlayed = (card: Card) => GAMES[rules.game].decks > 1 || !followed.unseenCards.includes(card);
    const isTold = (card: Card) => isPlayed(card) || steps.some(({ names }) => names.includes(card));
    // The followed game knows nothing of a card that only an unfinished move, or one set aside, has named.
    let { given } = followed;
    if (isPlayed(wrong) || !isTold(wrong)) given = followed.correct(wrong, right).given;
    else if (isPlayed(right)) given = followed.correct(right, wrong).given;

    const mended = steps.map((step) => withCardsSwapped(step, wrong, right));
    const [was, is] = [wrong, right].map(displayCard);
    const remark = isTold(right) ? `${was} and ${is} have changed places.` : `${was} is now ${is}.`;
    return this.tell({ given, line: formatLine(mended) }, remark);
  }

  undo(): GameInProgress {
    const { history, at, rules, followed } = this;
    // Moves that are set aside are not on the board, so they go with the last one that is.
    const shown = formatLine(followed.steps);
    const isHidden = ({ given, line }: Told) => given === followed.given && continues(line, shown);
    const to = this.fault ? history.slice(0, at).findLastIndex((told) => !isHidden(told)) : at - 1;
    return new GameInProgress(history, Math.max(to, 0), rules);
  }

  redo(): GameInProgress {
    return this.canRedo ? new GameInProgress(this.history, this.at + 1, this.rules) : this;
  }

  /** What is left of advice given earlier, while the user follows it. Asking again could waver between near equals. */
  restOf(hint: Hint, { followed: then }: GameInProgress): Hint | undefined {
    const { given, steps, moves } = this.followed;
    const made = moves.slice(then.moves.length);
    const way = hint.way ?? [];
    const follows =
      given === then.given && continues(formatLine(steps), formatLine(then.steps)) && startsWith(way, made);
    return follows && made.length < way.length
      ? { ...hint, move: way[made.length], way: way.slice(made.length) }
      : undefined;
  }

  private tell(told: Told, remark?: string): GameInProgress {
    const { history, at, rules } = this;
    if (told.line === this.line && told.given === history[at].given)
      return new GameInProgress(history, at, rules, remark);
    return new GameInProgress([...history.slice(0, at + 1), told], at + 1, rules, remark);
  }
}
