import { foundationTops } from '../../deals/formats/piles.js';
import { type Card, displayCard, UNSEEN } from '../../game/cards.js';
import type { Position } from '../../game/position.js';
import { Chip } from '../cards/card-face.js';
import { cardName } from '../cards/card-name.js';
import { classes } from '../controls.js';
import type { Picks } from './edits.js';
import { cardsInSlots, DECK, type Slot, slotsOf } from './slots.js';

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

/** Every card, to pick from. One that is used up can only be swapped for another. */
export function PickDeck(props: { left: Card[]; canSwap?: boolean; onPick: (card: Card) => void }) {
  const cardButton = (card: Card) => {
    const copies = props.left.filter((other) => other === card).length;
    return (
      <button
        type="button"
        class={classes({ used: copies === 0 })}
        aria-label={cardName(card)}
        aria-disabled={copies === 0 && !props.canSwap}
        onClick={() => props.onPick(card)}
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
