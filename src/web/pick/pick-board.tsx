import type { VNode } from 'preact';
import { foundationTops } from '../../deals/formats/piles.js';
import { type Card, cardOf, displayCard, KING, SUIT_SYMBOLS, suitOf, UNSEEN } from '../../game/cards.js';
import { type Column, countUp, type Position } from '../../game/position.js';
import { GAMES } from '../../game/rules.js';
import { dealtToStock } from '../../game/validate.js';
import { Chip } from '../cards/card-face.js';
import { cardName, suitName } from '../cards/card-name.js';
import { classes, range, Select } from '../controls.js';
import { store } from '../state/this-tab.js';
import type { Picks } from './edits.js';
import { cardsInSlots, DECK, type Slot, slotsOf, withoutCardsUp } from './slots.js';

/** `complete` is the position with its last card, where that follows from the others. */
export function PickBoard(props: { picks: Picks; complete: Position; onChoose: (slot: number) => void }) {
  const { position, slips = {}, cursor } = props.picks;
  const { columns, stock, waste } = slotsOf(props.complete);
  const picked = cardsInSlots(position);
  const tops = foundationTops(position.foundations);
  const slotButton = ({ index, name, card, faceUp }: Slot) => (
    <button
      type="button"
      class={classes('pick-slot', {
        covered: !faceUp,
        inferred: card !== picked[index],
        slip: index in slips,
      })}
      tabIndex={-1}
      aria-current={index === cursor}
      aria-label={`${name}: ${slips[index] ?? (card === UNSEEN ? 'empty' : cardName(card))}`}
      onClick={() => props.onChoose(index)}
    >
      {card === UNSEEN ? slips[index] && '!' : <Chip card={card} />}
    </button>
  );
  const row = (heading: string, slots: Slot[]) =>
    slots.length > 0 && [<p>{heading}</p>, <div class="pick-row">{slots.map(slotButton)}</div>];
  return (
    <div class="pick-board stack tight small">
      <div class="pick-columns">
        {columns.map((slots) => (
          <div class="stack">{slots.map(slotButton)}</div>
        ))}
      </div>
      {row('Stock, in the order drawn', stock)}
      {row('Waste, with the top card last', waste)}
      {tops.length > 0 && <p>Foundations: {tops.map(displayCard).join(' ')}</p>}
    </div>
  );
}

const resized = (cards: Card[], size: number): Card[] =>
  range(1, size).map((nth) => cards[nth - 1] ?? UNSEEN);

const resizedColumn = ({ cards, covered }: Column, down: number, up = cards.length - covered): Column => ({
  cards: [...resized(cards.slice(0, covered), down), ...resized(cards.slice(covered), up)],
  covered: down,
});

const fieldset = (legend: string, lists: VNode[]) => (
  <fieldset>
    <legend class="label">{legend}</legend>
    {lists}
  </fieldset>
);

const count = (label: string, value: number, most: number, onChange: (count: number) => void) => (
  <Select label={label} value={value} options={range(0, most)} onChange={onChange} />
);

/** How many cards lie where, for a game that has begun. The stock takes whatever the other piles leave. */
export function pileSizes(position: Position, onChange: (next: Position) => void) {
  const { columns, foundations, stock, waste, pass } = position;
  const game = GAMES[store.gameName.value];
  const passes = store.rules.value?.passes ?? 1;
  const change = (changes: Partial<Position>) => {
    const next = { ...position, ...changes };
    const elsewhere = cardsInSlots(next).length - stock.length + countUp(next);
    onChange(withoutCardsUp({ ...next, stock: resized(stock, foundations.length * KING - elsewhere) }));
  };
  const resize = (index: number, down: number, up?: number) =>
    change({ columns: columns.with(index, resizedColumn(columns[index], down, up)) });
  // The waste's last cards are the ones in view, so it changes at the other end.
  const resizeWaste = (size: number) => change({ waste: resized(waste.toReversed(), size).reverse() });

  const coveredCounts = columns.map(({ covered }, i) =>
    count(`Covered in column ${i + 1}`, covered, game.columnSizes[i] - 1, (down) => resize(i, down)),
  );
  const faceUpCounts = columns.map(({ cards, covered }, i) =>
    count(`Face up in column ${i + 1}`, cards.length - covered, KING + game.columnSizes[i], (up) =>
      resize(i, covered, up),
    ),
  );
  const tops = foundations.map((top, pile) => (
    <Select
      label={`Foundation of ${suitName(suitOf(pile))}`}
      value={top}
      options={range(0, KING)}
      textOf={(rank) => (rank ? displayCard(cardOf(rank, suitOf(pile))) : `no ${SUIT_SYMBOLS[suitOf(pile)]}`)}
      onChange={(rank) => change({ foundations: foundations.with(pile, rank) })}
    />
  ));
  const setPass = (pass: number) => change({ pass });
  return (
    <div class="pile-sizes">
      {game.dealtFaceUp !== 'all' && fieldset('Covered cards in each column', coveredCounts)}
      {fieldset('Face-up cards in each column', faceUpCounts)}
      {fieldset('Top of each foundation', tops)}
      <div class="row">
        {game.stockDealsTo === 'waste' &&
          count('Cards in the waste', waste.length, dealtToStock(game), resizeWaste)}
        {passes > 1 && <Select label="Pass" value={pass} options={range(1, passes)} onChange={setPass} />}
        <p class="grow muted">The stock holds the other {stock.length}.</p>
      </div>
    </div>
  );
}

/** Every card, to pick from. One that is used up can only be swapped for another. */
export function PickDeck(props: {
  left: Card[];
  canSwap?: boolean;
  onPick(card: Card, tap: MouseEvent): void;
}) {
  const cardButton = (card: Card) => {
    const copies = props.left.filter((other) => other === card).length;
    return (
      <button
        type="button"
        class={classes({ used: copies === 0 })}
        aria-label={cardName(card)}
        aria-disabled={copies === 0 && !props.canSwap}
        onClick={(tap) => props.onPick(card, tap)}
      >
        <Chip card={card} />
        {copies > 1 && <span class="copies">×2</span>}
      </button>
    );
  };
  return (
    <fieldset class="pick-deck" aria-label="Cards left">
      {DECK.map(cardButton)}
    </fieldset>
  );
}
