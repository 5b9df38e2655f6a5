// How Play says that its game stands: by every card, or in fair play by the seen ones.
import { useState } from 'preact/hooks';
import type { Hint } from '../../analysis/hint.js';
import type { Solution } from '../../analysis/solve.js';
import { formatMoney } from '../../report/figures.js';
import { Button, Checkbox, classes, Dialog, Icon } from '../controls.js';
import { type Search, useSteadyResult } from '../solver/search.js';
import { store } from '../state/this-tab.js';
import { VERDICT_ICONS } from './verdict-panel.js';
import { describeStanding } from './words.js';

function describe({ goal, verdict, optimal, score = 0 }: Solution, atStart: Solution | undefined): string {
  if (goal && verdict !== 'unknown') return `Goal ${verdict === 'winnable' ? 'within' : 'out of'} reach`;
  if (verdict === 'winnable') return 'Still winnable';
  if (optimal) return `${formatMoney(score)} at best`;
  if (verdict === 'unknown') return 'Not known';
  return atStart?.verdict === 'unwinnable' ? 'Lost from the start' : 'No longer winnable';
}

const success = () => (store.question.value.value?.goal ? 'Goal reached' : 'You won');
const waiting = ({ hasStopped }: Search<unknown>) => (hasStopped ? 'Not known' : 'Checking…');

/** Says whether the game in play can still be won. */
export function Light(props: { search: Search<Solution | undefined>; atStart?: Solution; won: boolean }) {
  const { search, atStart, won } = props;
  const shown = useSteadyResult(search);
  // Under Vegas scoring, a game that pays is no loss.
  const pays = shown?.optimal !== undefined && (shown.score ?? 0) > 0;
  const tone = pays ? 'winnable' : (shown?.verdict ?? (search.hasStopped ? 'unknown' : undefined));
  return (
    <p class={classes('light', tone)} role="status" data-light={search.result.value?.verdict}>
      <span class="badge">{tone && <Icon name={VERDICT_ICONS[tone]} />}</span>
      {won ? success() : shown ? describe(shown, atStart) : waiting(search)}
    </p>
  );
}

/** The chance of a win, by the seen cards alone. */
export function Meter({ search, won }: { search: Search<Hint | undefined>; won: boolean }) {
  const hint = useSteadyResult(search);
  return (
    <p class={classes('light', hint?.verdict)} role="status" data-chance={search.result.value?.chance}>
      {hint?.chance !== undefined && (
        <span class="meter" style={{ '--chance': hint.chance }} aria-hidden="true" />
      )}
      {won ? success() : hint ? describeStanding(hint) : waiting(search)}
    </p>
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

/** Comes before anything that would spoil a fair game. */
export function EndFairPlay(props: { class?: string; onKeep: () => void }) {
  return (
    <div class={classes('stack', props.class)}>
      <p>You are playing this deal fairly. To go on would show its verdict or its covered cards.</p>
      <Button label="Back to the fair game" icon="undo" look="primary" onClick={props.onKeep} />
      <Button label="Show them, and end fair play" onClick={() => store.endFairPlay()} />
    </div>
  );
}

export function FairSwitch({ fair }: { fair: boolean }) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Checkbox
        checked={fair}
        title="Hints and the meter use no card that you have not seen"
        onChange={(on) => (on ? store.mark({ fair: true }) : setAsking(true))}
      >
        Fair play
      </Checkbox>
      {asking && (
        <Dialog title="End fair play?" onClose={() => setAsking(false)}>
          <EndFairPlay onKeep={() => setAsking(false)} />
        </Dialog>
      )}
    </>
  );
}
