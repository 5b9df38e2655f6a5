import type { ComponentChildren } from 'preact';
import type { Hint } from '../../analysis/hint.js';
import type { Solution } from '../../analysis/solve.js';
import { describeOutlook } from '../../report/advice-words.js';
import { formatDuration, formatMoney } from '../../report/figures.js';
import { describeGame } from '../../report/goal-words.js';
import { describeLength } from '../../report/move-words.js';
import type { Verdict } from '../../solver/outcome.js';
import { Button, Icon, sentence } from '../controls.js';
import { type Search, SearchStatus } from '../search.js';
import type { Question } from '../state/question.js';
import { store } from '../state/this-tab.js';

const ICONS = { winnable: 'check', unwinnable: 'close', unknown: 'question' } as const;
const GOAL_HEADLINES = { winnable: 'Within reach', unwinnable: 'Out of reach' };
const HEADLINES = { winnable: 'Winnable', unwinnable: 'Unwinnable' };

/** With no verdict yet, it spins. */
export const Badge = ({ verdict }: { verdict?: Verdict }) => (
  <span class="badge">{verdict && <Icon name={ICONS[verdict]} />}</span>
);

interface VerdictCardProps {
  question: Question;
  /** With none yet, the card says that the search is on. */
  verdict?: Verdict;
  /** Says more than that word would. */
  ifUnknown?: string;
  /** Whether the board beside it is a game whose own outlook may differ. */
  besideGame?: boolean;
  children: ComponentChildren;
}

export function VerdictCard({ question, verdict, ifUnknown, besideGame, children }: VerdictCardProps) {
  // Under a refused number, the last deal's verdict would pass for its answer.
  if (store.refusal.value) {
    return (
      <section class="panel verdict stack" aria-label="Verdict">
        <p>That is no deal, so it has no verdict. {store.dealTitle} is still on the board.</p>
        <Button label="Stay with it" icon="undo" onClick={() => store.resetTypedName()} />
      </section>
    );
  }
  const headlines = { ...(question.goal ? GOAL_HEADLINES : HEADLINES), unknown: ifUnknown ?? 'Unknown' };
  return (
    <section class={`panel verdict stack ${verdict ?? ''}`} aria-label="Verdict" aria-live="polite">
      <div class="headline row">
        <Badge verdict={verdict} />
        <h2 data-verdict={verdict}>{verdict ? headlines[verdict] : 'Searching…'}</h2>
        {verdict && besideGame && <span class="muted">at the start</span>}
        {/* On a phone, the deal's controls lie below the board. */}
        <Button label="Change" onClick={() => document.querySelector('.deal')?.scrollIntoView()} />
      </div>
      {children}
      <p class="muted">
        {store.dealTitle}: {describeGame(question.rules, question)}.
      </p>
    </section>
  );
}

function explain({ goal, verdict, moves = [], score = 0, optimal, reason, explanation }: Solution): string {
  if (optimal !== undefined) {
    const paid = `returns ${formatMoney(score)}, net of the stake`;
    return optimal ? `The best play ${paid}.` : `The best line found ${paid}, but another may pay more.`;
  }
  if (verdict === 'winnable' && !reason)
    return `${goal ? 'Reached' : 'Won'} in ${describeLength(moves)}, with every card known.`;
  return sentence(explanation?.summary ?? reason ?? 'the search gave up');
}

/** `odds` are given where unseen cards leave the verdict open. */
export function VerdictPanel(
  props: Pick<VerdictCardProps, 'question' | 'besideGame'> & {
    search: Search<Solution>;
    odds?: Search<Hint>;
  },
) {
  const { search, odds } = props;
  const solution = search.result.value;
  const hint = odds?.result.value;
  return (
    <VerdictCard {...props} verdict={solution?.verdict ?? (search.hasStopped ? 'unknown' : undefined)}>
      {odds && <p>{hint ? describeOutlook(hint, props.question.position) : 'Some cards are unseen.'}</p>}
      {solution && !odds && (
        <p>
          {explain(solution)} <span class="muted nowrap">Found in {formatDuration(solution.ms)}.</span>
        </p>
      )}
      {search.state.value === 'cancelled' && <p>The search was cancelled.</p>}
      <SearchStatus search={odds ?? search} />
    </VerdictCard>
  );
}
