import type { ComponentProps } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { type Card, SUIT_COUNT, SUIT_LETTERS, UNSEEN } from '../../game/cards.js';
import { type Move, stockMove } from '../../game/moves.js';
import { isWon, type Position } from '../../game/position.js';
import { GAMES, type Rules } from '../../game/rules.js';
import { CardFace, Chip, SuitIcon } from '../cards/card-face.js';
import { classes, Icon, range } from '../controls.js';
import { endsAt, type Grip, type Hand, startsAt, topOf } from './hand.js';
import { describePile, type Pile, type PlacedCard, pilesOf, placeCards, spotsIn } from './piles.js';

export interface BoardProps {
  position: Position;
  rules: Rules;
  showCovered?: boolean;
  /** The cards that a loss comes down to, and those that they wait for. Both are shown even where they are covered. */
  locked?: readonly Card[];
  named?: readonly Card[];
  /** Every other card is dimmed. */
  matters?: readonly Card[];
  /** Pointed out, while they lie face up. */
  marked?: readonly Card[];
  /** Moves to point out: one that is advised, and one that was made in its place. */
  hint?: Move;
  played?: Move;
  /** What has just happened, or what to do. */
  caption?: string;
  score?: string;
  /** What a board that can be played adds to one that is only watched. */
  controls?: { hand: Hand; board: ComponentProps<'fieldset'>; pile: (pile: Pile) => object };
}

function blameMarks(card: Card, { locked = [], named = [], matters }: BoardProps): string {
  const dimmed = matters !== undefined && ![...matters, ...locked, ...named].includes(card);
  return classes({ locked: locked.includes(card), marked: named.includes(card), dimmed });
}

/** The classes that show where moves start and end, for a card or an empty pile. */
function moveMarks(grip: Grip, { hint, played, controls }: BoardProps): string {
  const isTop = grip.depth === topOf(grip.pile).depth;
  const starts = (move?: Move) =>
    move?.kind === 'card' ? startsAt(move, grip) : move !== undefined && isTop && grip.pile.kind === 'stock';
  const ends = (move?: Move) => move?.kind === 'card' && isTop && endsAt(move, grip.pile);
  const target = [hint, ...(controls?.hand.moves ?? [])].some(ends);
  return classes({ hinted: starts(hint), played: starts(played), target, 'played-to': ends(played) });
}

function drawPile(pile: Pile, props: BoardProps) {
  const { position, rules, showCovered, controls } = props;
  const Tag = controls ? 'button' : 'div';
  return (
    <Tag
      class={classes('pile', `in-${pile.kind}`, pile.cards.length === 0 ? moveMarks(topOf(pile), props) : '')}
      style={{ '--x': pile.x }}
      data-pile={pile.id}
      aria-label={describePile(pile, showCovered)}
      {...(controls?.pile(pile) ?? { role: 'img' })}
    >
      <span class="slot">
        {pile.kind === 'foundation' && <SuitIcon suit={SUIT_LETTERS[pile.index % SUIT_COUNT]} />}
        {pile.kind === 'stock' && <Icon name={stockMove(position, rules) ? 'redeal' : 'close'} />}
      </span>
    </Tag>
  );
}

function drawCard(placed: PlacedCard, props: BoardProps) {
  const { id, card, faceUp, pile, depth, x, fan, span, lifted } = placed;
  const hand = props.controls?.hand;
  const covered = depth < pile.faceDown;
  const held = hand?.holds(placed);
  const translate = held ? hand?.draggedBy.value : undefined;
  const blame = pile.kind === 'column' || pile.kind === 'waste' ? blameMarks(card, props) : '';
  const marks = classes('card', `in-${pile.kind}`, blame, moveMarks(placed, props), {
    covered,
    down: covered && !faceUp,
    blank: !covered && card === UNSEEN,
    buried: pile.kind !== 'column' && depth < pile.cards.length - 3,
    overlaid: pile.kind === 'waste' && depth < pile.cards.length - 1,
    marked: !covered && props.marked?.includes(card),
    movable: hand?.canLift(placed),
    held,
    dragged: translate !== undefined,
  });
  // A card that travels passes over the rest, and one that is dragged over those too.
  const zIndex = depth + (translate ? 400 : lifted ? 200 : 1);
  const style = { '--x': x, '--fan': fan, '--span': span, zIndex, translate };
  return (
    <div key={id} class={marks} style={style} data-pile={pile.id} data-depth={depth} aria-hidden="true">
      <div class="paper">{faceUp && <CardFace card={card} />}</div>
    </div>
  );
}

/** The stock's cards, grouped as the draws will turn them. */
function StockOrder(props: BoardProps) {
  const { stock, columns } = props.position;
  const size = GAMES[props.rules.game].stockDealsTo === 'columns' ? columns.length : props.rules.draw;
  const draws = range(1, Math.ceil(stock.length / size)).map((nth) =>
    stock.slice((nth - 1) * size, nth * size),
  );
  const chip = (card: Card) => <Chip card={card} marks={blameMarks(card, props)} />;
  return (
    <ol class="stock-order row" title="The stock, in the order drawn">
      {draws.map((cards, index) => (
        <li key={draws.length - index}>{cards.map(chip)}</li>
      ))}
    </ol>
  );
}

export function Board(props: BoardProps) {
  const { position, rules, showCovered, locked = [], named = [] } = props;
  const { stock, pass } = position;
  const piles = useMemo(() => pilesOf(position, rules), [position, rules]);
  const blamed = [...locked, ...named];
  const placed = useRef<PlacedCard[]>([]);
  placed.current = useMemo(() => {
    const spots = piles.flatMap((pile) =>
      spotsIn(pile, rules.draw, (card) => showCovered || blamed.includes(card)),
    );
    return placeCards(spots, placed.current);
  }, [piles, showCovered, blamed.join()]);
  const longest = Math.max(...placed.current.map(({ span }) => span));
  const hasPassLimit = rules.passes !== null && !GAMES[rules.game].fixedStock;

  return (
    <div class="table" style={{ '--columns': Math.max(...piles.map(({ x }) => x + 1)) }}>
      <div class="caption line">
        <p role="status">{props.caption}</p>
        <div class="tally">
          {hasPassLimit && <p class="pass">{`Pass ${pass} of ${rules.passes}`}</p>}
          {props.score && <p class="score">{props.score}</p>}
        </div>
      </div>
      <fieldset class="board" aria-label="Board" style={{ '--longest': longest }} {...props.controls?.board}>
        {piles.map((pile) => drawPile(pile, props))}
        {placed.current.map((card) => drawCard(card, props))}
        <span class="stock-count" aria-hidden="true" hidden={stock.length === 0}>
          {stock.length}
        </span>
      </fieldset>
      {(showCovered || stock.some((card) => blamed.includes(card))) && <StockOrder {...props} />}
      {isWon(position) && <p class="victory">Won</p>}
    </div>
  );
}
