import { describeIllegal, parseMoveList } from '../../deals/move-list.js';
import { InputError } from '../../game/input-error.js';
import type { Question } from '../solver/questions.js';
import { Stored } from '../state/stored.js';
import { store } from '../state/this-tab.js';
import { TextDialog } from './text-dialog.js';

/** Text that has not been opened yet. It outlives a change of deal or rules, which may be what it needs. */
const unopened = new Stored<string | null>('tab', 'moves', null);

export function MovesImport(props: { question: Question; line: string; onClose: () => void }) {
  const { question, line, onClose } = props;
  const submit = (text: string) => {
    const { start, moves, illegal } = parseMoveList(text, question.position, question.rules);
    if (illegal) throw new InputError('illegal-move', describeIllegal(illegal));
    unopened.value = null;
    store.setLine(moves, start);
    onClose();
  };
  return (
    <TextDialog
      title="The moves of your game"
      label="From the start of the deal, in our notation, Klondike-Solver’s or MinimalKlondike’s."
      placeholder="draw AS:W-F 6D:4-2"
      text={unopened.value ?? line.replaceAll(',', ' ')}
      onInput={(text) => (unopened.value = text)}
      onSubmit={submit}
      onClose={onClose}
    />
  );
}
