// The order of work. It decides how soon a verdict comes, never which.

/** The nodes of the first round, and their growth. */
export const RESTARTS = { firstRound: 300, growth: 1.3 };
/** Easthaven gains from an order that is nearly random, and Double loses by it. */
export const NOISE = { easthaven: 900, wasteGame: 500 };

/** Most deals are won sooner than a relaxed game could be set up and searched. */
export const RELAXING = { afterNodes: 5000, memoryShare: 0.25 };

/** Steps among the tableau and the foundations. */
export const TABLEAU = {
  rootUp: 900,
  rootOnto: 880,
  looseUp: 300,
  worryBack: 0,
  perCardBeneath: 12,
  /** For each rank by which a card that goes up leads the other colour. */
  perRankAhead: -20,
  fillsColumn: -150,
  /** For giving a place that a root waits for. */
  givesPlace: 250,
};

/** Steps from the stock, where passes are unlimited. */
export const STOCK = { up: 450, wanted: 600, other: 200, perRank: 5, perIndex: 3, perDraw: 0 };

/** With a limit, each card that is passed over may be lost, so the nearest comes first. */
export const LIMITED_STOCK: typeof STOCK = {
  up: 1000,
  wanted: 1200,
  other: 900,
  perRank: 5,
  perIndex: 0,
  perDraw: -400,
};

/** For a score, a stock card is worth more if it lands before it goes up. */
export const FOR_POINTS: typeof STOCK = { ...LIMITED_STOCK, up: 700, other: 1000 };

/** Easthaven's steps while the stock lasts, beside those of `TABLEAU`. */
export const BEFORE_DEAL = { emptiesColumn: 700, baresNextUp: 600, looseUp: 500, deal: 400, hop: 100 };
/** Easthaven's relaxed game. */
export const DIGGING = {
  afterNodes: 100,
  /** It is asked after each deal that leaves at most this many to come. With more, it is too loose to be lost. */
  mostDealsLeft: 2,
  mostNodes: 10_000,
};

/** Random games that look for a win in Double Klondike. */
export const PLAYOUTS = {
  /** Their nodes beside a round of the search. It grows, since a search that is not soon over seldom ends at all. */
  nodesBeside: (round: number): number => round * Math.min(10 + round / 1000, 60),
  levels: 4,
  /** A level ends after this many tries in a row that did no better. */
  patience: 6,
  /** Below 1, or a weight could reach 0. Nearly 1, so that a firm habit is dropped at once when a better line breaks it. */
  learningRate: 0.99,
  /** The weights that habits start with, for each manner in playout-game.ts. A root's is multiplied for each card beneath it. */
  stockManners: [20, 50, 11, 2.5, 4.5, 4.5],
  rootManners: [3.2, 11, 2.5, 0.6, 1, 1],
  perCardBeneath: 1.2,
};
