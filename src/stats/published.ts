import { allowsAllOf, type Rules, sameRules } from '../game/rules.js';

/** A solver's winnable share, as its authors published it. */
export interface Published {
  rate: number;
  source: string;
  /** Where the source gives counts: the deals, in our numbering, and their verdicts. */
  counts?: { deals: string; winnable: number; unwinnable: number; unknown: number };
}

/** "The Winnability of Klondike Solitaire and Many Other Patience Games", JAIR (2026). */
const BLAKE_AND_GENT = 'Blake and Gent';
/** "Constraint Models for Klondike", CP 2025, and the data of their ModRef 2024 paper. */
const DANG = 'Dang and others';

const MILLION = '1-1000000';
const TEN_THOUSAND = '1-10000';

const klondike = (draw: number, worryBack: boolean): Rules => ({
  game: 'klondike',
  draw,
  passes: null,
  worryBack,
});

function counted(rate: number, source: string, deals: string, verdicts: number[]): Published {
  const [winnable, unwinnable, unknown] = verdicts;
  return { rate, source, counts: { deals, winnable, unwinnable, unknown } };
}

/** From their preprint of 2023, which gives no counts: the draw, and the rates without worrying back and with it. */
const OTHER_DRAWS = [
  [2, 0.88289, 0.8862],
  [4, 0.68723, 0.69337],
  [5, 0.52638, 0.53434],
  [6, 0.34982, 0.35854],
  [7, 0.22952, 0.23779],
];

/** The first figure for a rule set is the one that is usually quoted. */
const FIGURES: readonly [Rules, Published][] = [
  [klondike(1, false), counted(0.90204, BLAKE_AND_GENT, MILLION, [901_702, 97_622, 676])],
  [klondike(1, true), counted(0.9048, BLAKE_AND_GENT, MILLION, [904_226, 94_629, 1145])],
  [klondike(3, false), counted(0.81524, BLAKE_AND_GENT, MILLION, [815_114, 184_637, 249])],
  [klondike(3, false), counted(0.81518, DANG, MILLION, [815_180, 184_820, 0])],
  [klondike(3, false), counted(0.8094, DANG, TEN_THOUSAND, [8094, 1906, 0])],
  [klondike(3, true), counted(0.81945, BLAKE_AND_GENT, MILLION, [819_371, 180_472, 157])],
  [klondike(3, true), counted(0.8131, DANG, TEN_THOUSAND, [8131, 1868, 1])],
  [
    { ...klondike(3, true), emptyColumn: 'any' },
    { rate: 0.94959, source: BLAKE_AND_GENT },
  ],
  ...OTHER_DRAWS.flatMap(([draw, ...rates]) =>
    rates.map((rate, index): [Rules, Published] => [
      klondike(draw, index === 1),
      { rate, source: `${BLAKE_AND_GENT} (2023 preprint)` },
    ]),
  ),
  [
    { game: 'easthaven', draw: 1, passes: 1, worryBack: true },
    { rate: 0.82844, source: BLAKE_AND_GENT },
  ],
];

/** Every published ceiling for exactly these rules, the usual one first. */
export const publishedCeilings = (rules: Rules): Published[] =>
  FIGURES.filter(([theirs]) => allowsAllOf(theirs, rules) && allowsAllOf(rules, theirs)).map(
    ([, figure]) => figure,
  );

/** A player's win rate, or its gain over plain, as its authors published it. */
export interface PublishedPlayer {
  rate?: number;
  gain?: number;
  source: string;
}

const TIPS_ARTICLE = 'How to Play Klondike Solitaire: Rules, One Deal, Tips Tested';
const YAN_PAPER = 'Solitaire: Man Versus Machine';

type Figures = Readonly<Record<string, Omit<PublishedPlayer, 'source'> | undefined>>;

/** By draw. The article's players never worry back, so that rule changes nothing for them. */
const ARTICLE_FIGURES: Readonly<Record<number, Figures | undefined>> = {
  1: {
    plain: { rate: 0.261 },
    'reveal-first': { gain: 0.031 },
    tallest: { gain: 0.045 },
    // The article gives the other three tips' gains, and the sum of all four.
    'hold-back': { gain: 0.029 },
    'king-ready': { gain: 0.007 },
    careful: { rate: 0.394, gain: 0.133 },
  },
  3: { plain: { rate: 0.064 }, 'hold-back': { gain: 0.016 }, careful: { rate: 0.121, gain: 0.057 } },
};

/** At draw 3, with worrying back. */
const YAN_FIGURES: Figures = {
  yan: { rate: 0.1305 },
  'rollout:1': { rate: 0.312 },
  'rollout:2': { rate: 0.476 },
  'rollout:3': { rate: 0.568 },
  'rollout:4': { rate: 0.605 },
  'rollout:5': { rate: 0.702 },
};

export function publishedPlayer(name: string, rules: Rules): PublishedPlayer | null {
  if (!sameRules(rules, klondike(rules.draw, rules.worryBack))) return null;
  const article = ARTICLE_FIGURES[rules.draw]?.[name];
  if (article) return { ...article, source: TIPS_ARTICLE };
  const paper = rules.draw === 3 && rules.worryBack ? YAN_FIGURES[name] : undefined;
  return paper ? { ...paper, source: YAN_PAPER } : null;
}
