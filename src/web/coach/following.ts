import { batch, signal } from '@preact/signals';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { FollowedGame, withCardsSwapped } from '../../analysis/fair/followed-game.js';
import type { Hint } from '../../analysis/hint.js';
import { type Card, displayCard, UNSEEN } from '../../game/cards.js';
import { applyMove, type Move, whyIllegal } from '../../game/moves.js';
import { formatNamedMove } from '../../game/notation.js';
import { clonePosition, type Position } from '../../game/position.js';
import { cardsTurnedUp, type NamedMove, nameMoves } from '../../game/unseen.js';
import { partingIndex } from '../../players/parting.js';
import { countOf } from '../../report/figures.js';
import { sentence } from '../controls.js';
import { DECK } from '../pick/slots.js';
import type { Question } from '../solver/questions.js';
import { type Search, useSearch } from '../solver/search.js';
import { linkTo } from '../state/address.js';
import { check } from '../state/checked.js';
import { keyOf, setLine, type UsersGame } from '../state/game.js';
import { openPosition } from '../state/setup.js';
import { Stored } from '../state/stored.js';
import type { CardAsked } from './card-question.js';

/** The link to the game that was followed last, which has no number to find it by. */
export const lastFollowed = new Stored<string | null>('device', 'followed', null);

/** A move that has been made and has not yet named all its cards, with the `pointOf` the game before it. */
const unfinished = new Stored<{ at: string; step: NamedMove } | null>('tab', 'unfinished', null);

/** The same for two games only if they have the same start, rules and moves. */
export const pointOf = ({ given, rules, steps }: FollowedGame): string =>
  keyOf({ position: given, rules }) + steps.map(formatNamedMove).join();

/** `names` are of unseen cards only. */
function positionAfter({ position, rules }: FollowedGame, { move, names }: NamedMove): Position {
  const after = clonePosition(position);
  // Only a draw can have named some of its cards and not all.
  for (const card of names) after.stock[after.stock.indexOf(UNSEEN)] = card;
  applyMove(after, move, rules);
  return after;
}

/** Plays moves of which only the last may turn up an unseen card, and leaves that one out. */
export const beforeLast = (game: FollowedGame, moves: readonly Move[]): FollowedGame =>
  game.play(...moves.slice(0, -1).map((move) => ({ move, names: [] })));

/** The user's game, as one that is played elsewhere and told to us card by card. */
export function useFollowing(question: Question, { start, moves, line }: UsersGame) {
  const { position: given, rules } = question;
  const game = useMemo(() => new FollowedGame(given, rules, nameMoves(given, start, moves, rules)), [line]);
  const step = unfinished.value?.at === pointOf(game) ? unfinished.value.step : undefined;
  const position = useMemo(() => (step ? positionAfter(game, step) : game.position), [game, step]);
  useEffect(() => {
    if (line) lastFollowed.value = linkTo();
  }, [line]);

  const show = (next: FollowedGame, step?: NamedMove) =>
    batch(() => {
      if (keyOf({ position: next.given, rules }) !== keyOf(question)) openPosition(next.given);
      setLine(next.moves, next.start);
      unfinished.value = step ? { at: pointOf(next), step } : null;
    });

  /** Makes the moves. The last is left unfinished while it has more cards to name. */
  function make(moves: readonly Move[], names: readonly Card[] = []): void {
    const [before, move] = [beforeLast(game, moves), moves[moves.length - 1]];
    if (names.length < before.cardsNeeded(move)) show(before, { move, names });
    else show(before.play({ move, names }));
  }

  /** Takes back the last card named, or if the last move has named none, that move. */
  function undo(): void {
    const [before, last] = step ? [game, step] : [game.undo(), game.steps.at(-1)];
    if (!last) return;
    const turned = cardsTurnedUp(before.position, last.move, rules);
    const picked = step?.names ?? last.names.filter((_, index) => turned[index] === UNSEEN);
    show(before, picked.length > 0 ? { move: last.move, names: picked.slice(0, -1) } : undefined);
  }

  return { game, step, position, show, make, undo };
}

export type Following = ReturnType<typeof useFollowing>;

interface Remark {
  at: string;
  text: string;
  /** After a correction: the game as it was. */
  uncorrected?: FollowedGame;
}

/** It outlives the view, which a correction of the start replaces. */
const latest = signal<Remark>();

export function remarkOn(game: FollowedGame, text: string, uncorrected?: FollowedGame): void {
  latest.value = { at: pointOf(game), text, uncorrected };
}

/** A remark holds only while the game stands where it was made. */
export const remarkAt = (game: FollowedGame): Remark | undefined =>
  latest.value?.at === pointOf(game) ? latest.value : undefined;

interface Advised {
  game: FollowedGame;
  hint: Hint;
}

/** The rest of a way stands while the user follows it, so that the advice does not waver between near equals. */
function restOf({ game: earlier, hint }: Advised, game: FollowedGame): Hint | undefined {
  const made = game.moves.slice(earlier.moves.length);
  const way = hint.way ?? [];
  const follows =
    pointOf(game.undo(made.length)) === pointOf(earlier) && partingIndex(made, way) === made.length;
  return follows && made.length < way.length
    ? { ...hint, move: way[made.length], way: way.slice(made.length) }
    : undefined;
}

export function useAdvice(question: Question, game: FollowedGame): Search<Hint> {
  const last = useRef<Advised>(undefined);
  return useSearch(
    async (solver) => {
      const rest = last.current && restOf(last.current, game);
      if (rest) return rest;
      const hint = await solver.fairHint({ ...question, position: game.position });
      last.current = { game, hint };
      return hint;
    },
    [game],
  );
}

function describeCorrection(before: FollowedGame, after: FollowedGame, wrong: Card, right: Card): string {
  const [was, is] = [wrong, right].map(displayCard);
  const change = before.unseenCards.includes(right)
    ? `${was} is now ${is}.`
    : `${was} and ${is} changed places.`;
  const lost = before.moves.length - after.moves.length;
  if (lost === 0) return change;
  return `${change} That makes move ${after.moves.length + 1} illegal, so ${countOf(lost, 'move')} had to go. Undo brings back the game.`;
}

function correct({ game, step, show }: Following, wrong: Card, right: Card): void {
  const { value: mended, fault } = check(() => game.correct(wrong, right));
  if (!mended) {
    remarkOn(game, sentence(fault.problem));
    return;
  }
  // A card is often corrected so that the one just turned up can be named, so that question must stand.
  const move = step && mended.moves.length === game.moves.length && withCardsSwapped(step.move, wrong, right);
  show(mended, move && !whyIllegal(mended.position, move, game.rules) ? { move, names: [] } : undefined);
  remarkOn(mended, describeCorrection(game, mended, wrong, right), game);
}

/** Asks for a card that was given wrongly, and then for the right one. `asked` is undefined until it begins. */
export function useCorrection(following: Following) {
  const [chosen, choose] = useState<{ wrong?: Card }>();
  const end = () => choose(undefined);

  function ask(wrong: Card | undefined): CardAsked {
    if (wrong === undefined) {
      const unseen = following.game.unseenCards;
      const possible = DECK.filter((card) => !unseen.includes(card));
      const onPick = (card: Card) => possible.includes(card) && choose({ wrong: card });
      return { prompt: 'Which card did you give wrongly?', possible, onPick };
    }
    return {
      prompt: `What is ${displayCard(wrong)} really?`,
      possible: DECK.filter((card) => card !== wrong),
      onPick: (right) => {
        if (right === wrong) return;
        end();
        correct(following, wrong, right);
      },
    };
  }
  return { asked: chosen && ask(chosen.wrong), begin: () => choose({}), end };
}

export type Correction = ReturnType<typeof useCorrection>;
