import type { Signal } from '@preact/signals';
import { useState } from 'preact/hooks';
import type { Solution } from '../../analysis/solve.js';
import { describeBounds } from '../../report/move-words.js';
import { whole } from '../../runs/tasks/task.js';
import { Button, Fault, sentence, TextField } from '../controls.js';
import type { Question } from '../solver/questions.js';
import { SearchStatus, useSearch } from '../solver/search.js';
import { describeLength } from './words.js';

/** What the user has asked about the length of the line, and the answer so far. Play's hints keep to the limit. */
export interface Lengths {
  maxMoves: Signal<number | undefined>;
  found: Signal<Solution | undefined>;
}

const LIMIT = whole(0);

function describeFound(found: Solution, isSearching: boolean): string {
  const { verdict, moves, provedShortest, reason } = found;
  if (verdict === 'unwinnable' && reason) return sentence(reason);
  if (moves && provedShortest) return `${describeLength(moves)}: no line is shorter.`;
  if (moves && provedShortest === undefined) return `${describeLength(moves)}: within the limit.`;
  return `${isSearching ? 'So far' : 'The search ended early'}: ${describeBounds(found)}.`;
}

export function FewestMoves({
  question,
  lengths: { maxMoves, found },
}: {
  question: Question;
  lengths: Lengths;
}) {
  const [shortest, setShortest] = useState(false);
  const [fault, setFault] = useState<string>();
  const search = useSearch(
    async (solver) => {
      if (!shortest && maxMoves.value === undefined) return;
      const hear = (solution: Solution) => (found.value = solution);
      hear(await solver.shortest(question, { shortest, maxMoves: maxMoves.value }, hear));
    },
    [shortest, maxMoves.value],
  );
  const limitTo = (text?: string) => {
    const limit = text === undefined ? undefined : LIMIT.read?.(text);
    const isValid = limit === undefined || LIMIT.accepts(limit);
    setFault(isValid ? undefined : `The limit must be ${LIMIT.wanted}.`);
    if (!isValid || limit === maxMoves.value) return;
    maxMoves.value = limit as number | undefined;
    found.value = undefined;
  };
  return (
    <section class="panel stack" aria-label="Fewest moves">
      <div class="row">
        <Button label="Find the shortest line" disabled={shortest} onClick={() => setShortest(true)} />
        <TextField
          label="Most moves"
          value={maxMoves.value?.toString()}
          placeholder="no limit"
          onChange={limitTo}
        />
      </div>
      <Fault>{fault}</Fault>
      <p role="status">
        {found.value && describeFound(found.value, !search.hasStopped && search.state.value !== 'done')}
      </p>
      <SearchStatus search={search} />
    </section>
  );
}
