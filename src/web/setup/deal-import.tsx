import { useMemo, useState } from 'preact/hooks';
import { type DealFile, parseDealFile } from '../../deals/deal-file.js';
import { countDeals, dealAt, eachDealName, sliceDeals } from '../../deals/deal-source.js';
import type { CardOrder } from '../../deals/formats/card-list.js';
import { countCovered, countUp } from '../../game/position.js';
import { countOf } from '../../report/figures.js';
import { closeDialog, Fault, Select } from '../controls.js';
import { check } from '../state/question.js';
import { Stored } from '../state/stored.js';
import { store } from '../state/this-tab.js';
import { TextDialog } from './text-dialog.js';

type Order = CardOrder | '';
const ORDERS: Record<Order, string> = {
  '': 'not given',
  rows: 'row by row',
  columns: 'column by column',
  'rows-stock-reversed': 'row by row, last card drawn first',
  'columns-stock-reversed': 'column by column, last card drawn first',
};

const EXAMPLE = `1: KS
2:
3: <KH> <4S> TS 9D 8S 7D 6C
4: <TH> <2H> <KC> 4D 3C
5: <2C> <8H> <8C> <QD> QS
6: 9H
7: ? ? ? ? ? ? QH JS TD 9C 8D 7C
stock: 7S 2S 9S 3S 5S 5D 4H 5C 7H 6H QC 5H 3H JC JD AS 3D
waste: 6D 6S
foundations: AC AD
pass: 2`;

const FAULTS_SHOWN = 3;
const DEALS_LISTED = 10_000;
/** A longer text is read only on request, since it would slow the typing. */
const PREVIEW_LENGTH = 5000;
/** What a deal that is given card by card is called, before its place in the file. */
const LAYOUT_NAME = 'deal';

const pasted = new Stored('device', 'pasted', '');

function readFile(text: string, order: Order): DealFile {
  const file = parseDealFile(text, {
    name: LAYOUT_NAME,
    game: store.gameName.value,
    passes: store.rules.value?.passes,
    order: order || undefined,
    allowUnseen: true,
  });
  if (file.source.parts.length === 0) throw file.faults[0];
  return file;
}

const isOneDeal = ({ source, faults }: DealFile): boolean => countDeals(source) === 1 && faults.length === 0;

const describeFaults = ({ faults }: DealFile): string[] => [
  ...faults.slice(0, FAULTS_SHOWN).map(({ problem }) => problem),
  faults.length > FAULTS_SHOWN ? `and ${countOf(faults.length - FAULTS_SHOWN, 'more fault')}` : '',
];

function describeRead({ source }: DealFile, index?: number): string {
  if (index === undefined) return 'Choose a deal from the list, then press Open.';
  const { position } = dealAt(source, index);
  const stock = `${countOf(position.stock.length, 'card')} in the stock, ${position.waste.length} in the waste`;
  return `Read as pass ${position.pass}, with ${stock}, ${countCovered(position)} covered and ${countUp(position)} up.`;
}

export function DealImport({ dropped }: { dropped?: File }) {
  const text = pasted.value;
  // Not kept, since the next list may come from a program with another order.
  const [order, setOrder] = useState<Order>('');
  /** A long text that has been asked for. */
  const [submitted, setSubmitted] = useState<string>();
  const [chosen, setChosen] = useState<{ text: string; index: number }>();
  const isRead = text.length < PREVIEW_LENGTH || text === submitted;
  const { value: file, fault } = useMemo(
    () => (isRead ? check(() => readFile(text, order)) : {}),
    [isRead, text, order, store.chosenRules.value],
  );
  /** Where a fault calls for an order, only those that would do are listed. */
  const remedy = [fault, ...(file?.faults ?? [])].find((one) => one?.remedy?.option === 'order')?.remedy;
  const orders = (Array.isArray(remedy?.values) ? ['', ...remedy.values] : Object.keys(ORDERS)) as Order[];
  /** Of several deals, or beside a fault, none is opened until it has been chosen. */
  const indexIn = (read: DealFile, given: string): number | undefined => {
    if (isOneDeal(read)) return 0;
    return chosen?.text === given && chosen.index < countDeals(read.source) ? chosen.index : undefined;
  };
  const index = file && indexIn(file, text);
  const names = file ? [...eachDealName(sliceDeals(file.source, 0, DEALS_LISTED))] : [];

  const submit = (given: string) => {
    setSubmitted(given);
    const read = readFile(given, order);
    const index = indexIn(read, given);
    if (index === undefined) return;
    const { name, position } = dealAt(read.source, index);
    if (name.startsWith(LAYOUT_NAME)) store.openPosition(position);
    else store.openNamed(name);
    closeDialog();
  };

  return (
    <TextDialog
      title="Paste or drop a deal"
      label="A deal or a game in progress: our text form, Solvitaire’s JSON, PySolFC’s or KSolve’s layout, 156 digits or a bare list of cards. It stays on this device."
      placeholder={'1: 9D\n2: ? AS\n3: ? ? JC\n…'}
      text={text}
      onInput={(text) => (pasted.value = text)}
      dropped={dropped}
      options={order}
      onSubmit={submit}
    >
      {file && describeFaults(file).map((problem) => <Fault>{problem}</Fault>)}
      <p role="status">{file && describeRead(file, index)}</p>
      <div class="pairs">
        <div>
          <Select
            label="Order of a bare list"
            value={order}
            options={orders}
            textOf={(name) => ORDERS[name]}
            aria-invalid={remedy !== undefined}
            onChange={setOrder}
          />
          {remedy && <p class="fault">Choose the order here, then press Open.</p>}
        </div>

        {file && !isOneDeal(file) && (
          <Select
            label={`Which of ${countOf(countDeals(file.source), 'deal')}?`}
            value={index ?? -1}
            options={[...names.keys()]}
            textOf={(index) => names[index] ?? ''}
            aria-invalid={index === undefined && text === submitted}
            onChange={(index) => setChosen({ text, index })}
          />
        )}
      </div>
      <details>
        <summary>An example of a game in progress</summary>
        <pre>{EXAMPLE}</pre>
        <p class="muted">
          Each column starts with its most buried card. A covered card is written in angle brackets, or as ?
          if you have not seen it. The stock starts with the next card drawn, and the waste ends with its top
          card. With no pass line, the pass is 1.
        </p>
      </details>
    </TextDialog>
  );
}
