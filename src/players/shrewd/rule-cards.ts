// The words of shrewd's rules. The manual and the page show them, and shrewd.ts does what they say.
import type { Rules } from '../../game/rules.js';

/** Each rule in a phrase, to name it beside a move or a mistake. */
export const SHREWD_RULES = {
  safe: 'send safe cards up at once',
  plan: 'plan to turn a card over',
  split: 'split a run when that frees a card',
  deepest: 'dig where the most cards are covered',
  twin: 'leave room for a covered twin',
  follow: 'play a high card that a stock play uncovers',
  wait: 'leave stock cards until a plan needs them, or no plan is left',
  force: 'send an unsafe card up only for a plan, or when nothing else is left',
} as const;

export type ShrewdRule = keyof typeof SHREWD_RULES;
export const SHREWD_RULE_NAMES = Object.keys(SHREWD_RULES) as ShrewdRule[];

/** All that a person needs for one kind of game: at most seven rules, in 200 words. */
export interface RuleCard {
  readonly title: string;
  readonly opening: string;
  /** In the order in which they are tried. */
  readonly rules: Readonly<Partial<Record<ShrewdRule, string>>>;
  readonly ties: string;
}

export const TERMS =
  'A covered card lies face down. A run is face-up cards in order, and to split it is to move only its lower-ranked end. To send a card up is to put it on its foundation. Its twin has the same rank and colour. To start a chain, make its first move, and then choose again.';

const SAFE = 'an ace, a two, or one at most two ranks above both foundations of the other colour.';
const PLANNING = {
  safe: `Send up any safe card atop a column or the waste: ${SAFE}`,
  plan: 'Start the best plan: a chain that turns a card over. A chain is up to four card moves, each made possible by the one before.',
  split: 'Chains may split runs, empty columns and send cards up.',
  deepest:
    'A plan scores 2 for each covered card in its column, −1 a move, and −2 more for each unsafe card sent up.',
};
const FORCE = 'Failing that, start the shortest chain that sends a card up.';
const TIES = 'Ties: start with the highest card (♥♠♦♣), to the leftmost column, else up.';

export const RULE_CARDS = {
  drawOne: {
    title: 'Draw 1',
    opening:
      'First go through the stock without playing, and note every card. You may then draw to any of them. Follow the first rule that gives a move.',
    rules: {
      ...PLANNING,
      safe: `Send up any safe card, from the stock too: ${SAFE}`,
      twin: 'Score −4 more for each stock card put on a column while its twin is covered.',
      wait: 'Only with no plan, start the shortest chain that plays a stock card.',
      force: FORCE,
    },
    ties: TIES,
  },
  drawThree: {
    title: 'Draw 3',
    opening:
      "First look: go through the stock without playing, noting each card that comes on top. Chains may use the waste's top card, and noted cards that drawing still reaches. Follow the first rule that gives a move.",
    rules: {
      ...PLANNING,
      follow:
        "With no plan, and a stock card played since your look: move the waste's top card to a column if it is six or higher. Otherwise finish the pass and look again.",
      wait: 'Only then start the shortest chain that plays a stock card, preferring the latest in the pass.',
      force: FORCE,
    },
    ties: TIES,
  },
  passLimit: {
    title: 'Limited passes, as in Vegas',
    opening:
      "Note each card drawn to the top. A chain's first stock card must be the waste's top card; later ones may be noted cards still within reach. Follow the first rule that gives a move.",
    rules: {
      ...PLANNING,
      wait: "With no plan, start the shortest chain that plays the waste's card; at draw 1, before the last two passes, only a six or higher, to a column. Otherwise draw or redeal.",
      force: FORCE,
    },
    ties: TIES,
  },
} as const satisfies Record<string, RuleCard>;

export function ruleCardFor({ draw, passes }: Rules): RuleCard {
  if (passes !== null) return RULE_CARDS.passLimit;
  return draw === 1 ? RULE_CARDS.drawOne : RULE_CARDS.drawThree;
}
