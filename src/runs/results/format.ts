import { z } from 'zod';
import { areStoredRules, type Rules, SCORING_NAMES } from '../../game/rules.js';
import { DEFAULT_MEMORY_MB } from '../../solver/budget.js';

export const FORMAT = 'klondike-ceiling results';
export const VERSION = 1;
/** The one release whose headers do not name it. */
const FIRST_RELEASE = '0.1.0';

export const count = z.int().nonnegative();
export const verdictSchema = z.enum(['winnable', 'unwinnable', 'unknown']);

const rulesSchema = z.custom<Rules>(areStoredRules);

const budgetSchema = z.object({
  maxNodes: count.optional(),
  timeoutSeconds: z.number().positive().optional(),
  memoryMb: z.number().positive().optional(),
  without: z.array(z.string()).readonly().optional(),
});
export type StoredBudget = z.infer<typeof budgetSchema>;

export const headerSchema = z.object({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  /** The releases that worked out the rows. */
  writtenBy: z.array(z.string()).readonly().default([FIRST_RELEASE]),
  command: z.string(),
  ruleSets: z.array(rulesSchema).min(1).readonly(),
  /** Whatever else changes the rows, such as the players. */
  settings: z.looseObject({
    scoring: z.enum(SCORING_NAMES).optional(),
    goal: z.string().optional(),
    players: z.array(z.string()).readonly().optional(),
    ceiling: z.boolean().optional(),
  }),
  budget: budgetSchema,
});
export type Header = z.infer<typeof headerSchema>;

const NUMBERED = /^([a-z]+:)?(0|[1-9]\d*)$/;

/** The fields that this module acts on. A command may store others. */
export const rowSchema = z
  .object({
    deal: z.string(),
    /** Stands for the cards of a deal that has no number, since a file can be edited or renamed. */
    fingerprint: z.optional(z.string().regex(/^[0-9a-f]{16}$/)),
    /** Those cards in the text format, on one line. The first release did not store them. */
    position: z.string().optional(),
    rules: rulesSchema,
    verdict: verdictSchema.optional(),
    moves: z.array(z.unknown()).optional(),
    score: z.number().optional(),
    optimal: z.boolean().optional(),
    /** The loss has a proof that passed the checker. */
    checked: z.boolean().optional(),
    provedShortest: z.boolean().optional(),
    /** The budget ran out on something that no other field shows. */
    unsettled: z.boolean().optional(),
    nodes: count.optional(),
    ms: z.number().optional(),
    /** On an unsettled row: the budget that ran out. */
    budget: budgetSchema.optional(),
  })
  .refine(({ deal, fingerprint }) => fingerprint !== undefined || NUMBERED.test(deal), { path: ['deal'] });
export type Row = z.infer<typeof rowSchema>;

export const formatRow = (value: Header | Row): string => `${JSON.stringify(value)}\n`;

type Findings = Omit<Row, 'deal' | 'rules'>;

/** No budget could add to it. */
export const isSettled = ({ verdict, optimal, provedShortest, unsettled }: Findings): boolean =>
  verdict !== 'unknown' && optimal !== false && provedShortest !== false && !unsettled;

const LIMITS = ['maxNodes', 'timeoutSeconds'] as const;

/** Whether a search under `budget` could get further than one that ran out of `spent`. */
export const goesFurther = (budget: StoredBudget, spent: StoredBudget): boolean =>
  LIMITS.some((limit) => (budget[limit] ?? Infinity) > (spent[limit] ?? Infinity)) ||
  (budget.memoryMb ?? DEFAULT_MEMORY_MB) > (spent.memoryMb ?? DEFAULT_MEMORY_MB) ||
  String(budget.without ?? []) !== String(spent.without ?? []);

const hasVerdict = ({ verdict }: Findings): boolean => verdict === 'winnable' || verdict === 'unwinnable';

/** What makes one row worth more than another, the weightiest first. */
const merits = (row: Findings): number[] => [
  Number(hasVerdict(row)),
  Number(row.verdict !== undefined),
  Number(isSettled(row)),
  Number(row.checked === true),
  row.optimal === false ? (row.score ?? 0) : 0,
  row.provedShortest === false ? -(row.moves?.length ?? 0) : 0,
  isSettled(row) ? 0 : (row.nodes ?? 0),
  Number(row.position !== undefined),
];

/** Of two rows for one deal and rule set, whether the later is the one to keep. */
export function supersedes(later: Findings, earlier: Findings): boolean {
  const theirs = merits(earlier);
  const lead = merits(later).map((merit, i) => merit - theirs[i]);
  return (lead.find((difference) => difference !== 0) ?? 0) >= 0;
}

const paysMoreThanProved = (a: Findings, b: Findings): boolean =>
  b.optimal === true && a.optimal !== undefined && (a.score ?? 0) > (b.score ?? 0);

/** What each of two rows for one deal and rule set says, if they cannot both be true. */
export function contradiction(a: Findings, b: Findings): [string, string] | undefined {
  if (hasVerdict(a) && hasVerdict(b) && a.verdict !== b.verdict) return [`${a.verdict}`, `${b.verdict}`];
  if (paysMoreThanProved(a, b) || paysMoreThanProved(b, a)) return [`worth ${a.score}`, `worth ${b.score}`];
  return undefined;
}
