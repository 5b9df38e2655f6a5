import { formatText, parseText } from '../deals/formats/text.js';
import { formatCard } from '../game/cards.js';
import type { Move } from '../game/moves.js';
import { formatMove, parseCard, parseMove } from '../game/notation.js';
import type { Position } from '../game/position.js';
import type { Rules } from '../game/rules.js';
import { scoreLine } from '../game/scoring.js';
import { hasUnseen } from '../game/validate.js';
import { Budget, type Cost, type WatchedLimits } from '../solver/budget.js';
import { shortenWin, trimPayingLine } from '../solver/shorten/shorten.js';
import { type Decision, Solver, type SolverOptions } from '../solver/solver.js';
import { type Explanation, explainLoss } from './loss/explain.js';
import { describeLock, inSentences } from './loss/words.js';

export interface SolveParams extends SolverOptions {
  /** Go on shortening a winning line until it is proved shortest or the budget runs out. */
  shortest?: boolean;
  /** Leave the line as the search found it, and give no reason for a loss. */
  quick?: boolean;
  /** With `shortest`: hears the solution each time that its line gets shorter. */
  onDraft?: (draft: Solution) => void;
}

/** Here `score` is that of the line, under either scoring. */
export interface Solution extends Decision, Cost {
  /** With `shortest`: no winning line is shorter. */
  provedShortest?: boolean;
  /** Why the deal is unwinnable, or why one with unseen cards is unknown, in words. */
  reason?: string;
  /** The same for a loss at Klondike, card by card. */
  explanation?: Explanation;
}

type Why = Pick<Solution, 'reason' | 'locked' | 'explanation'>;

const told = (explanation: Explanation): Why => ({
  reason: inSentences(explanation),
  locked: explanation.locked,
  explanation,
});

/** The explanation has limits of its own, so that it takes nothing from the verdict's. */
function whyLost(position: Position, rules: Rules, limits: WatchedLimits, { locked = [] }: Decision): Why {
  const found = explainLoss(position, rules, limits);
  if (found === 'winnable') throw new Error('one search found the position lost, and another found a win');
  if (found !== 'unknown') return told(found);
  return { reason: locked.length > 0 ? describeLock(locked) : 'every line of play loses' };
}

const UNSEEN_REASONS = {
  winnable: 'it can be won if the unseen cards lie well',
  unknown: 'no proof was found that it is lost however the unseen cards lie',
};

/** Never winnable, as no one line is sure to win. */
function solveUnseen(position: Position, rules: Rules, limits: WatchedLimits): Solution {
  const budget = new Budget({ ...limits, maxNodes: undefined });
  const found = explainLoss(position, rules, limits, budget);
  if (typeof found === 'string') return { verdict: 'unknown', reason: UNSEEN_REASONS[found], ...budget.cost };
  return { verdict: 'unwinnable', ...told(found), ...budget.cost };
}

/** The verdict on a valid position, with a line that a person would follow or the reason why there is none. */
export function solvePosition(position: Position, rules: Rules, options: SolveParams = {}): Solution {
  if (hasUnseen(position)) return solveUnseen(position, rules, options);
  const solver = new Solver(options);
  const decision = solver.attempt(position, rules);
  const { verdict, moves } = decision;
  const why = verdict === 'unwinnable' && !options.quick ? whyLost(position, rules, options, decision) : {};
  const withLine = (line: Move[], provedShortest?: boolean): Solution => ({
    ...decision,
    ...why,
    moves: line,
    ...(options.shortest && verdict === 'winnable' && { provedShortest }),
    score: scoreLine(position, line, rules, options.scoring),
    ...solver.budget.cost,
  });
  if (!moves) return { ...decision, ...why, ...solver.budget.cost };
  if (options.quick) return withLine(moves);
  if (verdict !== 'winnable') return withLine(trimPayingLine(position, moves, rules));
  const onShorter = options.shortest ? (line: Move[]) => options.onDraft?.(withLine(line, false)) : undefined;
  const shortened = shortenWin(position, moves, rules, options.shortest ? solver : undefined, onShorter);
  return withLine(shortened.moves, shortened.proved);
}

type CardLists<Value> = Record<'stuck' | 'outOfReach' | 'matters', Value[]> & {
  notes: { card: Value; text: string; because: Value[] }[];
};

/** A solution as it is printed and stored, with its moves and cards spelled out. */
export interface Solved extends Omit<Solution, 'moves' | 'locked' | 'explanation'> {
  moves?: string[];
  locked?: string[];
  /** The position in the text format, with `?` for each covered or stock card that the loss does not rest on. */
  core?: string;
  explanation?: Pick<Explanation, 'kind' | 'summary'> & CardLists<string>;
}

const mapCards = <From, To>(lists: CardLists<From>, map: (card: From) => To): CardLists<To> => ({
  stuck: lists.stuck.map(map),
  outOfReach: lists.outOfReach.map(map),
  matters: lists.matters.map(map),
  notes: lists.notes.map(({ card, text, because }) => ({ card: map(card), text, because: because.map(map) })),
});

const spellSolution = ({ verdict, moves, locked, explanation, ...rest }: Solution): Solved => ({
  verdict,
  ...(moves && { moves: moves.map(formatMove) }),
  ...(locked?.length && { locked: locked.map(formatCard) }),
  ...rest,
  ...(explanation && {
    core: formatText(explanation.core),
    explanation: {
      kind: explanation.kind,
      summary: explanation.summary,
      ...mapCards(explanation, formatCard),
    },
  }),
});

export function readSolved({ moves, locked: names, core, explanation, ...rest }: Solved): Solution {
  const locked = names?.map(parseCard);
  const solution = { ...rest, moves: moves?.map((move) => parseMove(move)), locked };
  if (!explanation || !core) return solution;
  const cards = mapCards(explanation, parseCard);
  return {
    ...solution,
    explanation: { ...explanation, ...cards, locked: locked ?? [], core: parseText(core) },
  };
}

export function solveAndSpell(
  position: Position,
  rules: Rules,
  { onDraft, ...options }: Omit<SolveParams, 'onDraft'> & { onDraft?: (draft: Solved) => void },
): Solved {
  const spellDraft = onDraft && ((draft: Solution) => onDraft(spellSolution(draft)));
  return spellSolution(solvePosition(position, rules, { ...options, onDraft: spellDraft }));
}
