import type { ComponentProps } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { type Card, SUIT_COUNT, UNSEEN } from '../../game/cards.js';
import { type Move, stockMove } from '../../game/moves.js';
import { isWon, type Position } from '../../game/position.js';
import { GAMES, type Rules } from '../../game/rules.js';
import { CardFace, Chip, SuitIcon } from '../cards/card-face.js';
import { classes, Icon } from '../controls.js';
import { endsAt, type Grip, startsAt, topOf } from './hand.js';
import { describePile, type Pile, type PlacedCard, pilesOf, placeCards, spotsOf } from './piles.js';

/** The cards that a loss comes down to. */
export interface Blame {
  /** Those that are stuck, or out of reach. */
  ringed: readonly Card[];
  /** Those that they wait for. */
  named?: readonly Card[];
  /** Every other card is dimmed. */
  matters?: readonly Card[];
}

const NO_BLAME: Blame = { ringed: [] };

/** These are shown even where they are covered. */
const blamedCards = ({ ringed, named = [] }: Blame): Card[] => [...ringed, ...named];

const blameClass = (blame: Blame, card: Card): string =>
  classes({
    locked: blame.ringed.includes(card),
    marked: blame.named?.includes(card) === true,
    dimmed: blame.matters?.includes(card) === false && !blamedCards(blame).includes(card),
  });

export interface BoardProps {
  position: Position;
  rules: Rules;
  showCovered: boolean;
  blame?: Blame;
  /** Pointed out, while they lie face up. */
  marked?: readonly Card[];
  /** Moves to point out: one that is advised, and one that was made in its place. */
  hint?: Move;
  played?: Move;
  /** Where the card in hand may go. */
  landings?: readonly Move[];
  /** What has just happened, or what to do. */
  caption?: string;
  score?: string;
}

/** What a board that can be played adds to one that is only watched. */
export interface BoardControls {
  boardProps: ComponentProps<'fieldset'>;
  pileProps: (pile: Pile) => ComponentProps<'button'>;
  cardClass: (card: PlacedCard) => string;
}

/** The classes that show where moves start and end, for a card or an empty pile. */
function moveMarks(grip: Grip, { hint, played, landings = [] }: BoardProps): string {
  const isTop = grip.depth === topOf(grip.pile).depth;
  const starts = (move?: Move) =>
    move?.kind === 'card' ? startsAt(move, grip) : move !== undefined && isTop && grip.pile.kind === 'stock';
  const ends = (move?: Move) => move?.kind === 'card' && isTop && endsAt(move, grip.pile);
  return classes({
    hinted: starts(hint),
    played: starts(played),
    target: [hint, ...landings].some(ends),
    'played-to': ends(played),
  });
}

function PileMark({ pile, canRedeal }: { pile: Pile; canRedeal: boolean }) {
  if (pile.kind === 'foundation') return <SuitIcon suit={pile.index % SUIT_COUNT} />;
  if (pile.kind === 'stock') return <Icon name={canRedeal ? 'redeal' : 'close'} />;
  return null;
}

function CardOnBoard(props: { placed: PlacedCard; faceUp: boolean; marks: string }) {
  const { card, pile, depth, x, fan, span, lifted } = props.placed;
  const buried = pile.kind !== 'column' && depth < pile.cards.length - 3;
  const blank = card === UNSEEN && depth >= pile.faceDown;
  return (
    <div
      class={classes('card', `in-${pile.kind}`, props.marks, {
        down: !props.faceUp && !blank,
        blank,
        buried,
        overlaid: pile.kind === 'waste' && depth < pile.cards.length - 1,
      })}
      style={{ '--x': x, '--fan': fan, '--span': span, '--z': depth + (lifted ? 200 : 1) }}
      data-pile={pile.id}
      data-depth={depth}
      aria-hidden="true"
    >
      <div class="paper">{props.faceUp && <CardFace card={card} />}</div>
    </div>
  );
}

/** The stock's cards, grouped as the draws will turn them. */
function StockOrder({ position: { stock, columns }, rules, blame = NO_BLAME }: BoardProps) {
  const size = GAMES[rules.game].stockDealsTo === 'columns' ? columns.length : rules.draw;
  const draws = Array.from({ length: Math.ceil(stock.length / size) }, (_, i) =>
    stock.slice(i * size, (i + 1) * size),
  );
  return (
    <ol class="stock-order" title="The stock, in the order drawn">
      {draws.map((cards, index) => (
        <li key={draws.length - index}>
          {cards.map((card, place) => (
            <Chip key={place} card={card} marks={blameClass(blame, card)} />
          ))}
        </li>
      ))}
    </ol>
  );
}

/** The pass matters only under a limit. */
const describePass = ({ pass }: Position, { game, passes }: Rules): string | undefined =>
  passes === null || GAMES[game].fixedStock ? undefined : `Pass ${pass} of ${passes}`;

export function Board(props: BoardProps & { controls?: BoardControls }) {
  const { position, rules, showCovered, blame = NO_BLAME, marked = [], controls } = props;
  const piles = useMemo(() => pilesOf(position, rules), [position, rules]);
  const blamed = blamedCards(blame);
  const shows = (card: Card, pile: Pile, depth: number) =>
    card !== UNSEEN &&
    (depth >= pile.faceDown || (pile.kind === 'column' && (showCovered || blamed.includes(card))));
  const blameOn = ({ card, pile }: PlacedCard) =>
    pile.kind === 'column' || pile.kind === 'waste' ? blameClass(blame, card) : undefined;
  const placed = useRef<PlacedCard[]>([]);
  placed.current = useMemo(
    () => placeCards(spotsOf(piles, rules.draw, shows), placed.current),
    [piles, showCovered, blamed.join()],
  );
  const canRedeal = stockMove(position, rules) !== undefined;
  const width = Math.max(...piles.map(({ x }) => x + 1));
  const longest = Math.max(...placed.current.map(({ span }) => span));
  const pass = describePass(position, rules);

  return (
    <div class="table" style={{ '--columns': width }}>
      <div class="caption">
        <p role="status">{props.caption}</p>
        <div class="tally">
          {pass && <p class="pass">{pass}</p>}
          {props.score && <p class="score">{props.score}</p>}
        </div>
      </div>
      <fieldset class="board" aria-label="Board" style={{ '--longest': longest }} {...controls?.boardProps}>
        {piles.map((pile) => {
          const shared = {
            class: classes(
              'pile',
              `in-${pile.kind}`,
              pile.cards.length === 0 ? moveMarks(topOf(pile), props) : '',
            ),
            style: { '--x': pile.x },
            'data-pile': pile.id,
          };
          const label = describePile(pile, showCovered);
          const slot = (
            <span class="slot">
              <PileMark pile={pile} canRedeal={canRedeal} />
            </span>
          );
          return controls ? (
            <button key={pile.id} type="button" aria-label={label} {...shared} {...controls.pileProps(pile)}>
              {slot}
            </button>
          ) : (
            <div key={pile.id} role="img" aria-label={label} {...shared}>
              {slot}
            </div>
          );
        })}
        {placed.current.map((spot) => (
          <CardOnBoard
            key={spot.id}
            placed={spot}
            faceUp={shows(spot.card, spot.pile, spot.depth)}
            marks={classes(controls?.cardClass(spot), blameOn(spot), moveMarks(spot, props), {
              covered: spot.depth < spot.pile.faceDown,
              marked: marked.includes(spot.card) && spot.depth >= spot.pile.faceDown,
            })}
          />
        ))}
        {position.stock.length > 0 && (
          <span class="stock-count" aria-hidden="true">
            {position.stock.length}
          </span>
        )}
      </fieldset>
      {(showCovered || position.stock.some((card) => blamed.includes(card))) && <StockOrder {...props} />}
      {isWon(position) && <p class="victory">Won</p>}
    </div>
  );
}
