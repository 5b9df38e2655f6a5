// What the games that this device has kept show of their player's habits.
import { useMemo } from 'preact/hooks';
import { findHabits, type ReviewedGame } from '../../analysis/why/habits.js';
import { supports } from '../../game/rules.js';
import { EXPERT_SUPPORT } from '../../players/expert/networks.js';
import { describeHabit, describeOtherCost } from '../../report/fair-review-words.js';
import { countOf } from '../../report/figures.js';
import { Button } from '../controls.js';
import { SearchStatus, useSearchOnRequest } from '../solver/search.js';
import { type KeptGame, reopen } from '../state/kept-games.js';

/** Each review takes up to a second. */
const MOST_GAMES = 20;

/** The latest games that the expert can judge, of one scoring, since chances and dollars do not add up. */
function gamesToJudge(all: KeptGame[]) {
  const games = all
    .filter(({ helped }) => !helped)
    .map((kept) => ({ kept, ...reopen(kept) }))
    .filter(
      ({ question, game }) => supports(EXPERT_SUPPORT, question.rules) && game.followed.moves.length > 0,
    );
  return games.filter(({ question }) => question.scoring === games[0].question.scoring).slice(0, MOST_GAMES);
}

export function Habits({ all, nameOf }: { all: KeptGame[]; nameOf: (kept: KeptGame) => string }) {
  const games = useMemo(() => gamesToJudge(all), [all]);
  const search = useSearchOnRequest(
    async (solver) => {
      const reviewed: ReviewedGame[] = [];
      for (const { kept, question, game } of games) {
        const { start, moves } = game.followed;
        // A kept game may be taken up again, so stopping is not counted as giving up.
        const { mistakes } = await solver.fairReview({ ...question, position: start }, moves);
        reviewed.push({ deal: nameOf(kept), mistakes });
      }
      return findHabits(reviewed);
    },
    [games],
  );
  const found = search.result.value;
  if (games.length === 0) return null;
  const [{ question }] = games;
  return (
    <section class="stack" aria-label="Habits" aria-live="polite">
      {search.state.value === 'idle' && (
        <p>
          <Button label="Habits" icon="graph" onClick={search.start} /> What has cost you most in{' '}
          {countOf(games.length, 'game')} without help that saw every card?
        </p>
      )}
      {found?.habits.map((habit) => {
        const { heading, cost, rule, example } = describeHabit(habit, found.games, question);
        return (
          <p key={heading}>
            <strong>{heading}:</strong> {cost} {rule} <span class="muted">{example}</span>
          </p>
        );
      })}
      {found && <p>{describeOtherCost(found, question)}</p>}
      <SearchStatus search={search} />
    </section>
  );
}
