// The games that this device has kept, and what they show of their player's habits.
import { useMemo } from 'preact/hooks';
import { findHabits, type ReviewedGame } from '../../analysis/why/habits.js';
import { displayCard } from '../../game/cards.js';
import { countUp } from '../../game/position.js';
import { describeHabit, describeOtherCost } from '../../report/fair-review-words.js';
import { countOf } from '../../report/figures.js';
import { describeGame } from '../../report/goal-words.js';
import { Button, closeDialog, Dialog } from '../controls.js';
import { SearchStatus, useSearchOnRequest } from '../search.js';
import { type KeptGame, reopen } from '../state/kept-games.js';
import { dealNameIn } from '../state/question.js';
import { store } from '../state/this-tab.js';
import { canReview } from '../views/review.js';

/** Each review takes up to a second. */
const MOST_JUDGED = 20;

/** A game with no number goes by its face-up cards. */
function listed(kept: KeptGame) {
  const { question, game } = reopen(kept);
  const faceUp = question.position.columns.flatMap(({ cards }) => cards.slice(-1));
  return { kept, question, game, name: dealNameIn(kept.address) || faceUp.map(displayCard).join(' ') };
}
type Listed = ReturnType<typeof listed>;

/** Of the latest games that the expert can judge, and of one scoring, since chances and dollars do not add up. */
function Habits({ all }: { all: Listed[] }) {
  const unhelped = all.filter(({ kept, game }) => !kept.helped && canReview(game));
  const scored = unhelped[0]?.question;
  const games = unhelped.filter(({ question }) => question.scoring === scored.scoring).slice(0, MOST_JUDGED);
  const search = useSearchOnRequest([all], async (solver) => {
    const reviewed: ReviewedGame[] = [];
    // A kept game may be taken up again, so stopping is not counted as giving up.
    for (const { name, question, game } of games)
      reviewed.push({ deal: name, mistakes: (await solver.fairReview(question, game.followed)).mistakes });
    return findHabits(reviewed);
  });
  const found = search.result.value;
  if (games.length === 0) return null;
  return (
    <section class="stack" aria-label="Habits" aria-live="polite">
      {search.state.value === 'idle' && (
        <p>
          <Button label="Habits" icon="graph" onClick={search.start} /> What has cost you most in{' '}
          {countOf(games.length, 'game')} without help that saw every card?
        </p>
      )}
      {found?.habits.map((habit) => {
        const { heading, cost, rule, example } = describeHabit(habit, found.games, scored);
        return (
          <p>
            <strong>{heading}:</strong> {cost} {rule} <span class="muted">{example}</span>
          </p>
        );
      })}
      {found && <p>{describeOtherCost(found, scored)}</p>}
      <SearchStatus search={search} />
    </section>
  );
}

function gameRow({ kept, question, game, name }: Listed) {
  const open = () => {
    store.openKept(kept);
    closeDialog();
  };
  return (
    <p class="row">
      <Button label={dealNameIn(kept.address) ? `Deal ${name}` : name} onClick={open} />
      <span class="muted">
        {countOf(game.followed.moves.length, 'move')}, {countOf(countUp(game.position), 'card')} up.{' '}
        {describeGame(question.rules, question)}.
      </span>
    </p>
  );
}

export function YourGames() {
  const all = useMemo(() => store.keptGames.value.map(listed), [store.keptGames.value]);
  return (
    <Dialog title="Your games">
      {all.length === 0 && <p>Each game that you begin in Play or Coach is kept here, on this device.</p>}
      <Habits all={all} />
      {all.map(gameRow)}
    </Dialog>
  );
}
