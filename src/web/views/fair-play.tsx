import { Button, Checkbox, classes, closeDialog, Dialog, openDialog } from '../controls.js';
import type { KeptGame } from '../state/kept-games.js';
import { store } from '../state/this-tab.js';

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
  const keep = () => {
    store.openKept(props.games[0], { view: 'play' });
    closeDialog();
  };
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
