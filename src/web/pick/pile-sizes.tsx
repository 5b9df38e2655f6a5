import { cardOf, displayCard, KING, SUIT_COUNT, SUIT_SYMBOLS } from '../../game/cards.js';
import type { Position } from '../../game/position.js';
import { GAMES, type GameName } from '../../game/rules.js';
import { dealtToStock } from '../../game/validate.js';
import { suitName } from '../cards/card-name.js';
import { Select } from '../controls.js';
import { store } from '../state/this-tab.js';
import type { Edit } from './edits.js';
import { reshape, withCovered, withFaceUpCount, withWaste } from './reshape.js';

interface CountProps {
  label: string;
  count: number;
  least?: number;
  most: number;
  text?: (count: number) => string;
  onChange: (count: number) => void;
}

function Count({ label, count, least = 0, most, text = String, onChange }: CountProps) {
  const counts = Array.from({ length: most - least + 1 }, (_, index) => least + index);
  return (
    <Select
      label={label}
      value={String(count)}
      options={counts.map((count) => [String(count), text(count)])}
      onChange={(value) => onChange(Number(value))}
    />
  );
}

/** How many cards lie where, for a game that has begun. */
export function PileSizes(props: { game: GameName; position: Position; onEdit: (edit: Edit) => void }) {
  const { position, onEdit } = props;
  const { columns, foundations, waste, pass } = position;
  const game = GAMES[props.game];
  const passes = store.chosenRules.value.value?.rules.passes ?? 1;
  const change = (changes: Partial<Position>) => onEdit(reshape(changes));
  return (
    <div class="pile-sizes">
      {game.dealtFaceUp !== 'all' && (
        <fieldset>
          <legend class="label">Covered cards in each column</legend>
          {columns.map((column, index) => (
            <Count
              key={index}
              label={`Covered in column ${index + 1}`}
              count={column.covered}
              most={game.columnSizes[index] - 1}
              onChange={(count) => change({ columns: columns.with(index, withCovered(column, count)) })}
            />
          ))}
        </fieldset>
      )}
      <fieldset>
        <legend class="label">Face-up cards in each column</legend>
        {columns.map((column, index) => (
          <Count
            key={index}
            label={`Face up in column ${index + 1}`}
            count={column.cards.length - column.covered}
            most={KING + game.columnSizes[index]}
            onChange={(count) => change({ columns: columns.with(index, withFaceUpCount(column, count)) })}
          />
        ))}
      </fieldset>
      <fieldset>
        <legend class="label">Top of each foundation</legend>
        {foundations.map((top, pile) => (
          <Count
            key={pile}
            label={`Foundation of ${suitName(pile % SUIT_COUNT)}`}
            count={top}
            most={KING}
            text={(rank) =>
              rank > 0
                ? displayCard(cardOf(rank, pile % SUIT_COUNT))
                : `no ${SUIT_SYMBOLS[pile % SUIT_COUNT]}`
            }
            onChange={(rank) => change({ foundations: foundations.with(pile, rank) })}
          />
        ))}
      </fieldset>
      <div class="row">
        {game.stockDealsTo === 'waste' && (
          <Count
            label="Cards in the waste"
            count={waste.length}
            most={dealtToStock(game)}
            onChange={(count) => change(withWaste(position, count))}
          />
        )}
        {passes > 1 && (
          <Count label="Pass" count={pass} least={1} most={passes} onChange={(pass) => change({ pass })} />
        )}
        <p class="grow muted">The stock holds the other {position.stock.length}.</p>
      </div>
    </div>
  );
}
