import { displayCard } from '../game/cards.js';
import { chooseGoal, type Goal, type GoalChoices } from '../game/goal.js';
import { describeRules, type Rules } from '../game/rules.js';
import { countOf, formatChance, formatMoney } from './figures.js';

/** How results are told under one goal. */
export interface GoalWords {
  /** What follows the rules in a heading, if anything. */
  title?: string;
  /** As in "the game can be won", and "this move wins". */
  subject: string;
  reached: string;
  keeps: string;
  formatScore(score: number): string;
  /** What a mistake costs on average, and in what. */
  formatCost(cost: number): string;
  costUnit: string;
  /** What the expert's estimates are of. */
  measure: string;
  formatEstimate(estimate: number): string;
  /** The size of a change in an estimate, and the least that is worth telling. */
  formatChange(size: number): string;
  leastChange: number;
  /** What a player who sees every card does. */
  bestPlay: string;
}

const FOR_WIN: GoalWords = {
  subject: 'game',
  reached: 'won',
  keeps: 'wins',
  formatScore: String,
  formatCost: (chance) => (100 * chance).toFixed(1),
  costUnit: 'wins per 100 deals',
  measure: 'The chance of a win',
  formatEstimate: formatChance,
  formatChange: (size) => countOf(Math.round(100 * size), 'percentage point'),
  leastChange: 0.01,
  bestPlay: 'wins whenever anyone could',
};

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

function describeGoal(goal: Goal): string | undefined {
  if (goal.kind === 'cards') return `${goal.cards.map(displayCard).join(' ')} up`;
  if (goal.kind === 'count') return `${countOf(goal.count, 'card')} up`;
  return goal.kind === 'score' ? countOf(goal.score, 'point') : undefined;
}

export function goalWords({ scoring, goal: text }: GoalChoices): GoalWords {
  const goal = chooseGoal({ scoring, goal: text });
  const aim = describeGoal(goal);
  if (aim)
    return {
      ...FOR_WIN,
      title: `goal: ${aim}`,
      subject: 'goal',
      reached: 'reached',
      keeps: 'keeps the goal',
    };
  return goal.kind === 'payout' ? FOR_PAYOUT : FOR_WIN;
}

/** `Klondike, draw 3, 3 passes, no worrying back, Vegas scoring`. */
export const describeGame = (rules: Rules, choices: GoalChoices): string =>
  [describeRules(rules), goalWords(choices).title ?? []].flat().join(', ');
