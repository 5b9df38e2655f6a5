import { signal } from '@preact/signals';
import { useState } from 'preact/hooks';
import { unnamed } from '../../analysis/game-in-progress.js';
import type { Hint } from '../../analysis/hint.js';
import type { Explanation } from '../../analysis/loss/explain.js';
import { inAssumedOrder, type Solution } from '../../analysis/solve.js';
import { formatMoves, parseCard } from '../../game/notation.js';
import { assertPlayable, hasUnseen } from '../../game/validate.js';
import { describeOutlook } from '../../report/advice-words.js';
import { formatDuration } from '../../report/figures.js';
import { Board } from '../board/board.js';
import { Chip } from '../cards/card-face.js';
import { Button, Fault, sentence, TextField, useShortcuts } from '../controls.js';
import { SearchStatus, useSearch } from '../search.js';
import { check, type GameProps, isForPayout, type Question } from '../state/question.js';
import type { ViewName } from '../state/store.js';
import { store } from '../state/this-tab.js';
import { PlayView } from './play-view.js';
import { CoveredSwitch, LineBoard, Playback, usePlace, watchCovered } from './playback.js';
import { PlayersView } from './players-view.js';
import { VerdictCard } from './verdict-panel.js';
import { adviceFor, describeShortest, describeSolution } from './words.js';

/** What can be done in place of watching a line. */
const OFFERS = {
  play: <Button label="Play it anyway" icon="cards" onClick={() => store.visit({ view: 'play' })} />,
  coach: <Button label="Follow this game" icon="bulb" onClick={() => store.visit({ view: 'coach' })} />,
};

const noLine = (why: string, offer: keyof typeof OFFERS) => (
  <div class="panel toolbar row">
    <p class="grow">{why}</p>
    {OFFERS[offer]}
  </div>
);

const RINGED = {
  lock: 'A card ringed in red can never move.',
  'one-of': 'One of the cards ringed in red is always stuck.',
  'stock-order': 'The cards ringed in red are stuck, or out of reach in the stock.',
};

/** Why a position is lost: as a whole, and then card by card. */
function LossView({ question, explanation }: { question: Question; explanation: Explanation }) {
  const { kind, notes, stuck, outOfReach, matters } = explanation;
  const pages = [undefined, ...notes];
  const [page, setPage] = useState(0);
  const note = pages[page];
  const turn = (by: number) => setPage((page + by + pages.length) % pages.length);
  useShortcuts({ arrowleft: () => turn(-1), arrowright: () => turn(1) });

  return (
    <div class="view stack">
      <div class="panel toolbar row">
        <fieldset class="reasons row tight" aria-label="Why, card by card">
          <strong>Why?</strong>
          {pages.map((other, index) => (
            <button type="button" class="button" aria-pressed={index === page} onClick={() => setPage(index)}>
              {other ? <Chip card={parseCard(other.card)} /> : 'All'}
            </button>
          ))}
        </fieldset>
        {OFFERS.play}
      </div>
      <Board
        {...question}
        showCovered={watchCovered.value}
        locked={(note ? [note.card] : [...stuck, ...outOfReach]).map(parseCard)}
        named={note?.because.map(parseCard)}
        matters={matters.map(parseCard)}
        caption={note ? sentence(note.text) : `${RINGED[kind]} Dimmed cards do not matter.`}
      />
      <div class="row beneath">
        <details>
          <summary>The whole reason</summary>
          <ul class="stack">
            {notes.map(({ text }) => (
              <li>{sentence(text)}</li>
            ))}
          </ul>
        </details>
        <CoveredSwitch />
      </div>
    </div>
  );
}

/** It can take minutes to find, so it outlives a visit to another view. */
const lastFound = signal<{ asked: string; solution: Solution }>();

/** The search for a line within the address's limit, or for the shortest, and the panel that asks for it. */
function useFewestMoves(question: Question, isOffered: boolean) {
  const { value: maxMoves, fault } = store.maxMoves.value;
  const [shortest, setShortest] = useState(false);
  const asked = JSON.stringify([question, maxMoves]);
  const found = lastFound.value?.asked === asked ? lastFound.value.solution : undefined;
  const search = useSearch([isOffered, shortest, maxMoves], async (solver) => {
    const hear = (solution: Solution) => (lastFound.value = { asked, solution });
    if (isOffered && (shortest || maxMoves !== undefined))
      hear(await solver.solve(question, { shortest, maxMoves }, hear));
  });
  const limitTo = (text?: string) => store.amend({ 'max-moves': text });
  const panel = isOffered && (
    <section class="panel stack" aria-label="Fewest moves">
      <div class="row">
        <Button label="Find the shortest line" disabled={shortest} onClick={() => setShortest(true)} />
        <TextField
          label="Most moves"
          value={store.address.value['max-moves']}
          placeholder="no limit"
          onChange={limitTo}
        />
      </div>
      <Fault>{fault?.problem}</Fault>
      <p role="status">{found && describeShortest(found, search.isRunning)}</p>
      <SearchStatus search={search} />
    </section>
  );
  return { found, panel };
}

function LineView({ question, solution }: { question: Question; solution?: Solution }) {
  const canShorten = solution?.verdict === 'winnable' && !solution.assumed && !isForPayout(question);
  const { found, panel } = useFewestMoves(question, canShorten);
  const { moves = [], locked = [], assumed } = (found?.moves ? found : solution) ?? {};
  const asked = solution ? { ...question, position: inAssumedOrder(question.position, solution) } : question;
  const place = usePlace('solve', asked, moves.length);
  const takeOver = () => {
    store.resetTypedName();
    store.visit({ view: 'play' });
    store.setLine(unnamed(moves.slice(0, place.step)));
    store.mark({ helped: true });
  };
  const why = locked.length > 0 ? 'The cards ringed in red can never move.' : 'There is no line to watch.';
  return (
    <div class="view stack">
      {solution && moves.length === 0 ? noLine(why, 'play') : <Playback {...place} />}
      <LineBoard question={asked} moves={moves} step={place.step} locked={locked.map(parseCard)} />
      <div class="row beneath">
        <details hidden={moves.length === 0}>
          <summary>All the moves</summary>
          <code>{formatMoves(moves)}</code>
        </details>
        <CoveredSwitch />
        {moves.length > 0 && !assumed && (
          <Button label="Take over from here" icon="cards" onClick={takeOver} />
        )}
      </div>
      {panel}
    </div>
  );
}

function unseenView(view: ViewName, question: Question, hint?: Hint) {
  const { fault } = check(() => assertPlayable(question.position, {}));
  const reason = view !== 'solve' && fault ? fault.problem : 'no line is sure to win while cards are unseen';
  return (
    <div class="view stack">
      {noLine(sentence(reason), 'coach')}
      <Board {...question} showCovered caption={hint?.move ? adviceFor(hint, question) : undefined} />
    </div>
  );
}

/** The views that know the deal's verdict, which is found once for them all. */
export function SolvedViews({ view, question, game }: GameProps & { view: ViewName }) {
  const search = useSearch([], (solver) => solver.solve(question));
  const solution = search.result.value;
  const { verdict = search.hasStopped ? 'unknown' : undefined, moves, assumed, explanation } = solution ?? {};
  // A position with cards marked `?` may be lost however they lie. Otherwise it has odds and a best move.
  const isUnseen = hasUnseen(question.position) && !(view === 'solve' && assumed && moves);
  const hasOdds = isUnseen && solution?.verdict === 'unknown';
  const odds = useSearch([hasOdds], (solver) => hasOdds && solver.ask('hint', question, {}));
  const hint = hasOdds ? odds.result.value : undefined;

  function chosenView() {
    // Under Vegas scoring a loss may still have a line to watch.
    if (view === 'solve' && explanation && (isUnseen || !moves?.length))
      return <LossView question={question} explanation={explanation} />;
    if (isUnseen) return unseenView(view, question, hint);
    if (view === 'play') return <PlayView question={question} game={game} solution={solution} />;
    if (view === 'players') return <PlayersView question={question} solution={solution} />;
    return <LineView question={question} solution={solution} />;
  }
  return [
    <VerdictCard question={question} verdict={verdict} besideGame={view !== 'solve' && !isUnseen}>
      {hasOdds && <p>{hint ? describeOutlook(hint, question.position) : 'Some cards are unseen.'}</p>}
      {solution && !hasOdds && (
        <p>
          {describeSolution(solution)}{' '}
          <span class="muted nowrap">Found in {formatDuration(solution.ms)}.</span>
        </p>
      )}
      {search.state.value === 'cancelled' && <p>The search was cancelled.</p>}
      <SearchStatus search={hasOdds ? odds : search} />
    </VerdictCard>,
    chosenView(),
  ];
}
