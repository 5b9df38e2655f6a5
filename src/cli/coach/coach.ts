import type { GameInProgress } from '../../analysis/game-in-progress.js';
import type { Hint } from '../../analysis/hint.js';
import { isLineIn, OUR_NOTATION, readTokens } from '../../deals/move-notations.js';
import { type Card, UNSEEN } from '../../game/cards.js';
import { InputError, quote } from '../../game/input-error.js';
import { type Move, whyIllegal } from '../../game/moves.js';
import { formatMove, shortenCardWords, splitNames, splitWords, tryParseCard } from '../../game/notation.js';
import type { Position } from '../../game/position.js';
import { hideUnseen, type NamedMove } from '../../game/unseen.js';
import { hasUnseen } from '../../game/validate.js';
import { countOf } from '../../report/figures.js';

export const REPLIES_HELP = `What you can type:
  9S               the card that turned up once you had made the moves advised
  8D 4D 7H         the cards of a draw, in the order drawn: the top one last
  Enter            you have made the moves advised
  14               you have made them as far as move 14
  8S on 9H         your own move or moves; also AH to foundation, KS to 3, 8S:2-4, draw, redeal
  undo             take back the last thing that you typed
  correct 8S 8C    the card that you gave as 8S is really 8C
  quit             stop, and print the game so far`;

export const isQuit = (line: string): boolean => /^(quit|q|exit|stop)$/i.test(line.trim());
export const isHelp = (line: string): boolean => /^(help|h|\?)$/i.test(line.trim());

/** Undefined unless every word is a card. */
function cardsIn(text: string): Card[] | undefined {
  const cards = splitWords(shortenCardWords(text).replaceAll('/', ' ')).map(
    (word) => tryParseCard(word) ?? UNSEEN,
  );
  return cards.includes(UNSEEN) ? undefined : cards;
}

/** Tells a game what the user types. A reply that makes no sense throws, and changes nothing. */
export class Coach {
  private advised?: { hint: Hint; game: GameInProgress };

  /** With `fair`, cards that the game holds but its player has not seen are kept from the advice and the board. */
  constructor(
    public game: GameInProgress,
    private readonly fair: boolean,
    private readonly ask: (position: Position, fair: boolean) => Hint,
  ) {}

  /** Before the moves in hand. */
  get seen(): Position {
    return this.asSeen(this.game.followed.position);
  }

  get advice(): Hint {
    const { game, advised, seen } = this;
    if (advised?.game === game) return advised.hint;
    // Once every card has been shown, only a fair hint still advises in a lost game.
    const fair = this.fair || !hasUnseen(hideUnseen(seen));
    const hint = (advised && game.restOf(advised.hint, advised.game)) ?? this.ask(seen, fair);
    this.advised = { hint, game };
    return hint;
  }

  /** The moves that the next cards typed are about. */
  get inHand(): readonly Move[] {
    return this.game.inHand(this.advice.way);
  }

  /** Gives remarks, where the board alone would not show what happened. */
  hear(reply: string): string[] {
    if (/^(undo|u|back)$/i.test(reply)) return [this.undo()];
    const { game: before, inHand } = this;
    const correction = /^(?:correct|fix)\b(.*)/i.exec(reply);
    const cards = cardsIn(reply);
    if (/^\d+$/.test(reply)) this.playUpTo(Number(reply));
    else if (correction) this.correct(correction[1]);
    else if (cards) this.playInHand(cards);
    else if (isLineIn(OUR_NOTATION, reply)) this.playOwn(readTokens(reply).tokens);
    else {
      const problem = 'is not a card such as 9S, nor a move such as 8S on 9H. Type help for more';
      throw new InputError('bad-move', `${quote(reply)} ${problem}`);
    }
    const { remark, fault } = this.game;
    const dropsAdvice = correction && !before.unfinished && inHand.length > 0;
    const last = before.followed.moves.length + inHand.length;
    return [
      remark && cards ? `${remark} Type: correct WRONG RIGHT` : remark,
      fault && `Then ${fault}: go back as far, or type undo.`,
      dropsAdvice && `If you have made the moves advised, type undo, then ${last}, and correct it again.`,
    ].flatMap((words) => words || []);
  }

  private asSeen(position: Position): Position {
    return this.fair ? hideUnseen(position) : position;
  }

  private correct(text: string): void {
    const cards = cardsIn(text.replace(/ (to|is) /i, ' '));
    if (cards?.length !== 2)
      throw new InputError('bad-card', 'name the wrong card and then the right one, as in: correct 8S 8C');
    this.game = this.game.correct(cards[0], cards[1]);
  }

  private playInHand(names: Card[]): void {
    const { game, inHand } = this;
    const owed = game.cardsOwed(inHand);
    if (names.length !== owed || inHand.length === 0) {
      const problem =
        owed === 0
          ? 'no unseen card turns up here. To move a card, say where to, as in 8S on 9H'
          : `name ${countOf(owed, 'card')}, as in ${['9S', '4D', 'TH'].slice(0, owed).join(' ')}`;
      throw new InputError('unseen-cards', problem);
    }
    this.game = game.name(names, inHand);
  }

  private playUpTo(number: number): void {
    const { inHand, game } = this;
    const count = number - game.followed.moves.length;
    if (count < 1 || count > inHand.length)
      throw new InputError(
        'bad-move',
        `no move advised has the number ${number}. A card needs its suit, as in 9S`,
      );
    this.playOwn(inHand.slice(0, count).map(formatMove));
  }

  private playOwn(tokens: string[]): void {
    const { rules } = this.game;
    let { followed } = this.game;
    const steps: NamedMove[] = [];
    let waiting: Move | undefined;
    for (const token of tokens) {
      const refuse = (reason: string) => new InputError('illegal-move', `${quote(token)}: ${reason}`);
      if (waiting) throw refuse(`first say what ${formatMove(waiting)} turned up, by adding =CARD to it`);
      const { head = token, names = [] } = splitNames(token) ?? {};
      // The reason for a refusal must not tell where a covered card lies.
      const seen = this.asSeen(followed.position);
      const [move] = OUR_NOTATION.steps(head, seen, rules);
      if (typeof move === 'string') throw refuse(move);
      const illegal = whyIllegal(seen, move, rules);
      if (illegal) throw refuse(illegal);
      steps.push({ move, names });
      if (names.length === 0 && followed.cardsNeeded(move) > 0) waiting = move;
      else followed = followed.play({ move, names });
    }
    this.game = this.game.play(steps);
  }

  private undo(): string {
    const before = this.game;
    if (!before.canUndo) throw new InputError('bad-move', 'there is nothing to undo');
    this.game = before.undo();
    const made = ({ followed, unfinished }: GameInProgress) => followed.moves.length + (unfinished ? 1 : 0);
    const undone = made(before) - made(this.game);
    return `Took back ${undone > 0 ? countOf(undone, 'move') : 'your last reply'}.`;
  }
}
