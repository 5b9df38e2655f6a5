import {
  type Card,
  cardOf,
  DECK_SIZE,
  displayCard,
  KING,
  SUIT_SYMBOLS,
  suitOf,
  UNSEEN,
} from '../../game/cards.js';
import { type Column, countUp, type Position } from '../../game/position.js';
import { GAMES } from '../../game/rules.js';
import { dealtToStock } from '../../game/validate.js';
import { suitName } from '../cards/card-name.js';
import { range, Select } from '../controls.js';
import { store } from '../state/this-tab.js';
import { cardsInSlots, copiesInPlay, withCardsInSlots } from './slots.js';

const resized = (cards: Card[], size: number): Card[] =>
  range(1, size).map((nth) => cards[nth - 1] ?? UNSEEN);

const resizedColumn = ({ cards, covered }: Column, down: number, up = cards.length - covered): Column => ({
  cards: [...resized(cards.slice(0, covered), down), ...resized(cards.slice(covered), up)],
  covered: down,
});

/** Empties the slots of cards that the foundations now hold. */
function withoutCardsUp(position: Position): Position {
  const held = cardsInSlots(position);
  const isSurplus = (card: Card, index: number): boolean =>
    held.slice(0, index).filter((other) => other === card).length >= copiesInPlay(position, card);
  return withCardsInSlots(
    position,
    held.map((card, index) => (card === UNSEEN || isSurplus(card, index) ? UNSEEN : card)),
  );
}

/** How many cards lie where, for a game that has begun. The stock takes whatever the other piles leave. */
export function PileSizes({
  position,
  onChange,
}: {
  position: Position;
  onChange: (next: Position) => void;
}) {
  const { columns, foundations, stock, waste, pass } = position;
  const game = GAMES[store.gameName.value];
  const passes = store.rules.value?.passes ?? 1;
  const change = (changes: Partial<Position>) => {
    const next = { ...position, ...changes };
    const elsewhere = cardsInSlots(next).length - stock.length + countUp(next);
    onChange(withoutCardsUp({ ...next, stock: resized(stock, game.decks * DECK_SIZE - elsewhere) }));
  };
  const changeColumn = (index: number, down: number, up?: number) =>
    change({ columns: columns.with(index, resizedColumn(columns[index], down, up)) });
  const nameTop = (rank: number, suit: number) =>
    rank ? displayCard(cardOf(rank, suit)) : `no ${SUIT_SYMBOLS[suit]}`;

  return (
    <div class="pile-sizes">
      <fieldset hidden={game.dealtFaceUp === 'all'}>
        <legend class="label">Covered cards in each column</legend>
        {columns.map(({ covered }, index) => (
          <Select
            label={`Covered in column ${index + 1}`}
            value={covered}
            options={range(0, game.columnSizes[index] - 1)}
            onChange={(count) => changeColumn(index, count)}
          />
        ))}
      </fieldset>
      <fieldset>
        <legend class="label">Face-up cards in each column</legend>
        {columns.map(({ cards, covered }, index) => (
          <Select
            label={`Face up in column ${index + 1}`}
            value={cards.length - covered}
            options={range(0, KING + game.columnSizes[index])}
            onChange={(count) => changeColumn(index, covered, count)}
          />
        ))}
      </fieldset>
      <fieldset>
        <legend class="label">Top of each foundation</legend>
        {foundations.map((top, pile) => (
          <Select
            label={`Foundation of ${suitName(suitOf(pile))}`}
            value={top}
            options={range(0, KING)}
            textOf={(rank) => nameTop(rank, suitOf(pile))}
            onChange={(rank) => change({ foundations: foundations.with(pile, rank) })}
          />
        ))}
      </fieldset>
      <div class="row">
        {game.stockDealsTo === 'waste' && (
          <Select
            label="Cards in the waste"
            value={waste.length}
            options={range(0, dealtToStock(game))}
            // Its last cards are the ones in view, so it changes at the other end.
            onChange={(count) => change({ waste: resized(waste.toReversed(), count).reverse() })}
          />
        )}
        {passes > 1 && (
          <Select
            label="Pass"
            value={pass}
            options={range(1, passes)}
            onChange={(pass) => change({ pass })}
          />
        )}
        <p class="grow muted">The stock holds the other {stock.length}.</p>
      </div>
    </div>
  );
}
