import type { GameName } from '../game/rules.js';

export interface Technique<Name = string> {
  readonly name: Name;
  /** Pruning and relaxed games prove losses, so each has an argument in the docs. A heuristic only finds wins. */
  readonly kind: 'pruning' | 'relaxed game' | 'heuristic';
  readonly games: readonly GameName[];
  readonly summary: string;
}

const ofKind =
  (kind: Technique['kind']) =>
  <Name extends string>(
    name: Name,
    summary: string,
    games: GameName[] = ['klondike', 'open'],
  ): Technique<Name> => ({ name, kind, games, summary });
const pruning = ofKind('pruning');
const relaxed = ofKind('relaxed game');
const heuristic = ofKind('heuristic');

/** The arguments are in docs/search.md. */
export const KLONDIKE_TECHNIQUES = [
  pruning('safe-moves', 'a card that nothing can need goes up at once'),
  pruning('table', 'a state whose loss was costly is not searched again'),
  pruning('last-loss', 'each move is first checked against the dead end that it last led to'),
  pruning('dead-ends', 'a loss holds for every state that shares the facts it rests on'),
  pruning('backjumping', 'a loss that owes nothing to the last move skips the other moves'),
  pruning('relevance', 'only the cards that a loss rests on have their moves searched'),
  pruning('reserve', 'at draw 1 with unlimited passes, a stock card waits until a move needs it'),
  relaxed('loose-stock', 'only the first few stock cards keep their order'),
  relaxed('forgetting', 'a moved card counts as up as soon as nothing blocks it'),
  relaxed('sweep', 'in the last pass, no move uses up a place'),
  relaxed('free-sweep', 'without a pass limit, the same with every stock card to be had'),
  heuristic('restarts', 'the search starts over in another order, and keeps what it proved'),
  heuristic('move-order', 'the moves most likely to win are tried first'),
];

const VARIANTS: GameName[] = ['open', 'easthaven', 'westcliff', 'double'];
const REDEALT: GameName[] = ['open', 'double'];

/** The arguments are in docs/variants.md. */
export const VARIANT_TECHNIQUES = [
  pruning('variant-safe-moves', 'a card that nothing can need goes up at once, and stays up', VARIANTS),
  pruning('stock-on-demand', 'at draw 1 with unlimited passes, a stock card waits until needed', REDEALT),
  relaxed('stock-at-hand', 'a loss at draw 1 with unlimited passes is a loss under any rules', REDEALT),
  pruning('open-as-klondike', "Klondike's search plays it, with a covered run rooted", ['open']),
  relaxed('last-pass', 'in the last pass, no move uses up a place', REDEALT),
  relaxed('last-deal', 'near the end of the stock, no deal covers a run', ['easthaven']),
  heuristic('playouts', 'under a pass limit, random games that learn look for a win', ['double']),
];

export const VERDICT_TECHNIQUES = [...KLONDIKE_TECHNIQUES, ...VARIANT_TECHNIQUES];

const ONE_DECK: GameName[] = ['klondike', 'open', 'easthaven', 'westcliff'];
const ALL: GameName[] = [...ONE_DECK, 'double'];

/** These prove lengths rather than losses. The arguments are in docs/short-lines.md. */
export const LENGTH_TECHNIQUES = [
  pruning('short-safe-moves', 'a card goes up at once if that makes no line longer', ALL),
  pruning('late-hops', 'a run hops to a twin only when the card under it goes up next', ALL),
  pruning('either-twin', 'a card goes onto both twins at once, until one of them goes up', [
    'klondike',
    'open',
    'westcliff',
  ]),
  pruning('late-emptying', 'a run leaves a column empty only when it is filled next', ALL),
  pruning('stock-order', 'a position is dropped if draws from another reach it as soon', ALL),
  pruning('column-detours', 'a run over a lower card of its suit needs a move of its own', ONE_DECK),
  pruning('waste-detours', 'so does such a card of the waste, or else another pass', ONE_DECK),
];

/** The one table behind `--without`, the help, the ablation and the random tests. */
export const TECHNIQUES = [...VERDICT_TECHNIQUES, ...LENGTH_TECHNIQUES];

export const TECHNIQUE_NAMES = TECHNIQUES.map(({ name }) => name);

export type TechniqueName = (typeof TECHNIQUE_NAMES)[number];

/** Whether each technique is on. */
export type Switches = Readonly<Record<TechniqueName, boolean>>;

export const switchesWithout = (without: readonly TechniqueName[]): Switches =>
  Object.fromEntries(TECHNIQUE_NAMES.map((name) => [name, !without.includes(name)])) as Switches;
