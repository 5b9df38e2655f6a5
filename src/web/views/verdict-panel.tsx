// The deal's verdict, and what keeps it from the player of a fair game.
import type { ComponentChildren } from 'preact';
import { describeGame } from '../../report/goal-words.js';
import type { Verdict } from '../../solver/outcome.js';
import { Button, Checkbox, classes, closeDialog, Dialog, dialog, Icon, openDialog } from '../controls.js';
import type { KeptGame } from '../state/kept-games.js';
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

/** Stands in for the deal's verdict, which rests on the covered cards. */
export const FairNotice = () => (
  <section class="panel verdict stack" aria-label="Verdict">
    <h2>Fair play</h2>
    <p>The verdict is hidden. Hints and the meter use only the cards that you have seen.</p>
  </section>
);

const WARNING = 'You are playing this deal fairly. To go on would show its verdict or its covered cards.';

/** Comes before anything that would spoil these fair games. */
export function EndFairPlay(props: { games: KeptGame[]; warning?: string; class?: string }) {
  const keep = () => (dialog.value ? closeDialog() : store.openKept(props.games[0], { view: 'play' }));
  const end = () => {
    for (const game of props.games) store.endFairPlay(game);
    closeDialog();
  };
  return (
    <div class={classes('stack', props.class)}>
      <p>{props.warning ?? WARNING}</p>
      <Button label="Back to the fair game" icon="undo" look="primary" onClick={keep} />
      <Button label="Show them, and end fair play" onClick={end} />
    </div>
  );
}

export function FairSwitch() {
  const game = store.fairGame.value;
  const asking = game && (
    <Dialog title="End fair play?">
      <EndFairPlay games={[game]} />
    </Dialog>
  );
  const title = 'Hints and the meter use no card that you have not seen';
  const change = () => (asking ? openDialog(asking) : store.mark({ fair: true }));
  return <Checkbox label="Fair play" title={title} value={game !== undefined} onChange={change} />;
}
