import { type Card, displayCard, UNSEEN } from '../../game/cards.js';
import { InputError } from '../../game/input-error.js';
import type { Move } from '../../game/moves.js';
import { clonePosition, type Position } from '../../game/position.js';
import { GAMES, type Rules } from '../../game/rules.js';
import { hidingPiles, missingCards, type NamedMove, namesNeeded, SeenGame } from '../../game/unseen.js';
import { findFault, pilesHolding } from '../../game/validate.js';

const swapped = (card: Card, one: Card, other: Card): Card =>
  card === one ? other : card === other ? one : card;

/** The same step once two cards have changed names. */
export const withCardsSwapped = ({ move, names }: NamedMove, one: Card, other: Card): NamedMove => ({
  move: move.kind === 'card' ? { ...move, card: swapped(move.card, one, other) } : move,
  names: names.map((card) => swapped(card, one, other)),
});

/**
 * A game that is being played elsewhere, and told to us move by move. It never changes: each method gives a new game,
 * or throws an `InputError` with the reason why it cannot.
 */
export class FollowedGame {
  /** With every card named since then in its place. */
  readonly start: Position;
  readonly position: Position;
  readonly moves: readonly Move[];

  /** `given` is the start as it was first told, and each step names the cards that its move turned up. */
  constructor(
    readonly given: Position,
    readonly rules: Rules,
    readonly steps: readonly NamedMove[] = [],
  ) {
    const game = new SeenGame(given, rules);
    for (const { move, names } of steps) game.play(move, names);
    this.start = game.start;
    this.position = game.position;
    this.moves = game.moves;
  }

  /** Those that could turn up next. */
  get unseenCards(): Card[] {
    return missingCards(this.position, this.rules);
  }

  /** How many cards a legal move must name. */
  cardsNeeded(move: Move): number {
    return namesNeeded(this.position, move, this.rules);
  }

  play(...steps: NamedMove[]): FollowedGame {
    return new FollowedGame(this.given, this.rules, [...this.steps, ...steps]);
  }

  /** Takes back up to this many moves, and forgets the cards that they named. */
  undo(count = 1): FollowedGame {
    const kept = Math.max(this.steps.length - count, 0);
    return new FollowedGame(this.given, this.rules, this.steps.slice(0, kept));
  }

  /**
   * Puts `right` wherever `wrong` was told. If `right` was told too, the two change places. The moves are kept as far as
   * they are still legal, so the new game may have fewer.
   */
  correct(wrong: Card, right: Card): FollowedGame {
    const { rules } = this;
    if (GAMES[rules.game].decks > 1)
      throw new InputError('bad-card', 'with two decks a name fits two cards: undo as far as the wrong one');
    if (wrong === UNSEEN || right === UNSEEN) throw new InputError('bad-card', 'both cards must be named');
    if (pilesHolding(this.position, wrong).length === 0)
      throw new InputError('bad-card', `${displayCard(wrong)} has not been seen, so it cannot be wrong`);
    const mend = (card: Card): Card => swapped(card, wrong, right);

    const given = clonePosition(this.given);
    for (const pile of hidingPiles(given)) pile.splice(0, pile.length, ...pile.map(mend));
    if ([wrong, right].some((card) => pilesHolding(given, card).includes('foundations')))
      throw new InputError('bad-card', 'a card that began on a foundation cannot be corrected');
    const fault = findFault(given, rules.game);
    if (fault) throw new InputError('bad-card', `then at the start, ${fault.reason}`);

    const steps = this.steps.map((step) => withCardsSwapped(step, wrong, right));
    const trial = new SeenGame(given, rules);
    for (const step of steps) {
      if (trial.whyRefused(step)) break;
      trial.play(step.move, step.names);
    }
    return new FollowedGame(given, rules, steps.slice(0, trial.moves.length));
  }
}
