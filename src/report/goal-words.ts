import { displayCard } from '../game/cards.js';
import { chooseGoal, type GoalChoices } from '../game/goal.js';
import { describeRules, type Rules } from '../game/rules.js';
import { countOf, formatChance, formatMoney } from './figures.js';

const FOR_WIN = {
  /** As in "the game can be won", and "this move wins". */
  subject: 'game',
  reached: 'won',
  keeps: 'wins',
  formatScore: (score: number) => String(score),
  /** What a mistake costs on average, and in what. */
  formatCost: (chance: number) => (100 * chance).toFixed(1),
  costUnit: 'wins per 100 deals',
  /** What the expert's estimates are of. */
  measure: 'The chance of a win',
  formatEstimate: formatChance,
  /** The size of a change in an estimate, and the least that is worth telling. */
  formatChange: (size: number) => countOf(Math.round(100 * size), 'percentage point'),
  leastChange: 0.01,
  /** What a player who sees every card does. */
  bestPlay: 'wins whenever anyone could',
};

/** How results are told under one goal. `title` follows the rules in a heading. */
type GoalWords = typeof FOR_WIN & { title?: string };

const FOR_NAMED: GoalWords = { ...FOR_WIN, subject: 'goal', reached: 'reached', keeps: 'keeps the goal' };

const FOR_PAYOUT: GoalWords = {
  ...FOR_WIN,
  title: 'Vegas scoring',
  formatScore: (dollars) => formatMoney(dollars),
  formatCost: (dollars) => dollars.toFixed(2),
  costUnit: 'dollars',
  measure: "The expert's mean return",
  formatEstimate: (dollars) => formatMoney(dollars, 2),
  formatChange: (dollars) => `$${dollars.toFixed(2)}`,
  leastChange: 1,
  bestPlay: 'plays the line that pays most',
};

export function goalWords({ scoring, goal: text }: GoalChoices): GoalWords {
  const goal = chooseGoal({ scoring, goal: text });
  const named = (aim: string): GoalWords => ({ ...FOR_NAMED, title: `goal: ${aim}` });
  if (goal.kind === 'cards') return named(`${goal.cards.map(displayCard).join(' ')} up`);
  if (goal.kind === 'count') return named(`${countOf(goal.count, 'card')} up`);
  if (goal.kind === 'score') return named(countOf(goal.score, 'point'));
  return goal.kind === 'payout' ? FOR_PAYOUT : FOR_WIN;
}

/** `Klondike, draw 3, 3 passes, no worrying back, Vegas scoring`. */
export const describeGame = (rules: Rules, choices: GoalChoices): string =>
  [describeRules(rules), goalWords(choices).title ?? []].flat().join(', ');
