import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Explanation } from '../../analysis/loss/explain.js';
import type { Solution } from '../../analysis/solve.js';
import { faultOf } from '../../game/input-error.js';
import { formatMoves, parseCard } from '../../game/notation.js';
import { assertPlayable } from '../../game/validate.js';
import { describeOutlook } from '../../report/advice-words.js';
import { type Blame, Board } from '../board/board.js';
import { Chip } from '../cards/card-face.js';
import { Button, sentence } from '../controls.js';
import { useShortcuts } from '../keys.js';
import type { Question } from '../solver/questions.js';
import { type Search, SearchStatus, useSearch } from '../solver/search.js';
import type { ViewName } from '../state/store.js';
import { store } from '../state/this-tab.js';
import { CoveredSwitch, LineBoard, Playback, useStep, watchCovered } from './playback.js';
import { VerdictCard, VerdictPanel } from './verdict-panel.js';
import { adviceFor } from './words.js';

const PlayAnyway = () => (
  <Button label="Play it anyway" icon="cards" onClick={() => store.visit({ view: 'play' })} />
);

const RINGED = {
  lock: 'A card ringed in red can never move.',
  'one-of': 'One of the cards ringed in red is always stuck.',
  'stock-order': 'The cards ringed in red are stuck, or out of reach in the stock.',
};

/** Why a position is lost: as a whole, and then card by card. */
export function LossView({ question, explanation }: { question: Question; explanation: Explanation }) {
  const { kind, notes, stuck, outOfReach, matters } = explanation;
  const pages = [undefined, ...notes];
  const [page, setPage] = useState(0);
  const note = pages[page];
  const turn = (by: number) => setPage((page + by + pages.length) % pages.length);
  useShortcuts({ arrowleft: () => turn(-1), arrowright: () => turn(1) });
  const blame: Blame = {
    ringed: (note ? [note.card] : [...stuck, ...outOfReach]).map(parseCard),
    named: note?.because.map(parseCard),
    matters: matters.map(parseCard),
  };

  return (
    <div class="view stack">
      <div class="panel toolbar row">
        <fieldset class="row grow reasons" aria-label="Why, card by card">
          <strong>Why?</strong>
          {pages.map((other, index) => (
            <button
              key={index}
              type="button"
              class="button"
              aria-pressed={index === page}
              onClick={() => setPage(index)}
            >
              {other ? <Chip card={parseCard(other.card)} /> : 'All'}
            </button>
          ))}
        </fieldset>
        <PlayAnyway />
      </div>
      <Board
        {...question}
        showCovered={watchCovered.value}
        blame={blame}
        caption={note ? sentence(note.text) : `${RINGED[kind]} Dimmed cards do not matter.`}
      />
      <div class="row beneath">
        <details class="grow">
          <summary>The whole reason</summary>
          <ul class="stack">
            {notes.map(({ card, text }) => (
              <li key={card}>{sentence(text)}</li>
            ))}
          </ul>
        </details>
        <CoveredSwitch shown={watchCovered} />
      </div>
    </div>
  );
}

export function SolveView(props: { question: Question; solution?: Solution; children?: ComponentChildren }) {
  const { question, solution, children } = props;
  const { moves = [], locked = [] } = solution ?? {};
  const [step, setStep] = useStep('solve', question, moves.length);
  const takeOver = () => {
    store.resetTypedName();
    store.visit({ view: 'play' });
    store.setLine(moves.slice(0, step));
    store.mark({ helped: true });
  };
  return (
    <div class="view stack">
      <div class="panel toolbar row">
        {solution && moves.length === 0 ? (
          <>
            <p class="grow no-line">
              {locked.length > 0 ? 'The cards ringed in red can never move.' : 'There is no line to watch.'}
            </p>
            <PlayAnyway />
          </>
        ) : (
          <Playback step={step} length={moves.length} onStep={setStep} />
        )}
      </div>
      <LineBoard
        question={question}
        moves={moves}
        step={step}
        showCovered={watchCovered.value}
        blame={{ ringed: locked.map(parseCard) }}
      />
      <div class="row beneath">
        {moves.length > 0 && (
          <details class="grow">
            <summary>All the moves</summary>
            <code>{formatMoves(moves)}</code>
          </details>
        )}
        <CoveredSwitch shown={watchCovered} />
        {moves.length > 0 && !solution?.assumed && (
          <Button label="Take over from here" icon="cards" onClick={takeOver} />
        )}
      </div>
      {children}
    </div>
  );
}

/** A position with cards marked `?` may be lost however they lie. Otherwise it has odds and a best move. */
export function UnseenView(props: { view: ViewName; question: Question; search: Search<Solution> }) {
  const { view, question, search } = props;
  const solution = search.result.value;
  const isOpen = solution?.verdict === 'unknown';
  const odds = useSearch(async (solver) => (isOpen ? solver.hint(question) : undefined), [isOpen]);
  const hint = odds.result.value;
  return (
    <>
      {isOpen ? (
        <VerdictCard question={question} verdict="unknown">
          <p>{hint ? describeOutlook(hint, question.position) : 'Some cards are unseen.'}</p>
          <SearchStatus search={odds} />
        </VerdictCard>
      ) : (
        <VerdictPanel question={question} search={search} besideGame={false} />
      )}
      {view === 'solve' && solution?.explanation ? (
        <LossView question={question} explanation={solution.explanation} />
      ) : (
        <div class="view stack">
          <div class="panel toolbar row">
            <p class="grow no-line">
              {view === 'solve'
                ? 'No line is sure to win while cards are unseen.'
                : sentence(faultOf(() => assertPlayable(question.position, {}))?.problem ?? '')}
            </p>
            <Button label="Follow this game" icon="bulb" onClick={() => store.visit({ view: 'coach' })} />
          </div>
          <Board {...question} showCovered caption={hint?.move ? adviceFor(hint, question) : undefined} />
        </div>
      )}
    </>
  );
}
