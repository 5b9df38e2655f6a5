import { computed } from '@preact/signals';
import type { Hint } from '../../analysis/hint.js';
import type { Solution } from '../../analysis/solve.js';
import { formatMoney } from '../../report/figures.js';
import { Checkbox, Icon } from '../controls.js';
import { type Search, useSteadyResult } from '../solver/search.js';
import { amend, field } from '../state/address.js';
import { VERDICT_ICONS } from './verdict-panel.js';
import { describeStanding } from './words.js';

function describe({ verdict, optimal, score = 0 }: Solution, atStart: Solution | undefined): string {
  if (verdict === 'winnable') return 'Still winnable';
  if (optimal) return `${formatMoney(score)} at best`;
  if (verdict === 'unknown') return 'Not known';
  return atStart?.verdict === 'unwinnable' ? 'Lost from the start' : 'No longer winnable';
}

/** Says whether the game in play can still be won. */
export function Light({
  search,
  atStart,
  won,
}: {
  search: Search<Solution | undefined>;
  atStart?: Solution;
  won: boolean;
}) {
  const outlook = search.result.value;
  const stopped = search.hasStopped;
  const shown = useSteadyResult(search);
  const verdict = shown?.verdict ?? (stopped ? 'unknown' : undefined);
  // Under Vegas scoring, a game that pays is no loss.
  const pays = shown?.optimal !== undefined && (shown.score ?? 0) > 0;
  const tone = pays ? 'winnable' : verdict;
  const waiting = stopped ? 'Not known' : 'Checking…';
  return (
    <p class={`light ${tone ?? ''}`} role="status" data-light={outlook?.verdict}>
      <span class="badge">{tone && <Icon name={VERDICT_ICONS[tone]} />}</span>
      {won ? 'You won' : shown ? describe(shown, atStart) : waiting}
    </p>
  );
}

const fairField = field('fair');

/** Whether Play keeps to what its player has seen. */
export const playsFair = computed(() => fairField.value === 'true');

export function FairSwitch() {
  return (
    <Checkbox
      checked={playsFair.value}
      title="Hints and the meter use no card that you have not seen"
      onChange={(on) => amend({ fair: on ? 'true' : undefined })}
    >
      Fair play
    </Checkbox>
  );
}

/** Stands in for the deal's verdict, which rests on the covered cards. */
export function FairNotice() {
  return (
    <section class="panel verdict stack" aria-label="Verdict">
      <h2>Fair play</h2>
      <p>The verdict is hidden. Hints and the meter use only the cards that you have seen.</p>
    </section>
  );
}

/** The chance of a win, by the seen cards alone. */
export function Meter({ search, won }: { search: Search<Hint | undefined>; won: boolean }) {
  const hint = useSteadyResult(search);
  const waiting = search.hasStopped ? 'Not known' : 'Checking…';
  return (
    <p class={`light ${hint?.verdict ?? ''}`} role="status" data-chance={search.result.value?.chance}>
      {hint?.chance !== undefined && (
        <span class="meter" style={{ '--chance': hint.chance }} aria-hidden="true" />
      )}
      {won ? 'You won' : hint ? describeStanding(hint) : waiting}
    </p>
  );
}
