import { foundationTops } from '../../deals/formats/piles.js';
import { type Card, displayCard, UNSEEN } from '../../game/cards.js';
import type { Position } from '../../game/position.js';
import { Chip } from '../cards/card-face.js';
import { cardName } from '../cards/card-name.js';
import { classes } from '../controls.js';
import { DECK, picksOf, type Slot, slotsOf, withLastCard } from './slots.js';

export function PickBoard(props: { position: Position; cursor: number; onChoose: (slot: number) => void }) {
  const { position, cursor, onChoose } = props;
  const { columns, stock, waste } = slotsOf(withLastCard(position));
  const picks = picksOf(position);
  const tops = foundationTops(position.foundations);
  const slotButton = ({ index, name, card, faceUp }: Slot) => (
    <button
      key={index}
      type="button"
      class={classes('pick-slot', { covered: !faceUp, inferred: card !== picks[index] })}
      tabIndex={-1}
      aria-current={index === cursor}
      aria-label={`${name}: ${card === UNSEEN ? 'empty' : cardName(card)}`}
      onClick={() => onChoose(index)}
    >
      {card !== UNSEEN && <Chip card={card} />}
    </button>
  );
  const row = (heading: string, slots: Slot[]) =>
    slots.length > 0 && (
      <>
        <p>{heading}</p>
        <div class="pick-row">{slots.map(slotButton)}</div>
      </>
    );
  return (
    <div class="pick-board stack">
      <div class="pick-columns">
        {columns.map((slots, column) => (
          <div key={column}>{slots.map(slotButton)}</div>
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
  const { left } = props;
  return (
    <fieldset class="pick-deck" aria-label="Cards left">
      {DECK.map((card) => {
        const copies = left.filter((other) => other === card).length;
        return (
          <button
            key={card}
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
      })}
    </fieldset>
  );
}
