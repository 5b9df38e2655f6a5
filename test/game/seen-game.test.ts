import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatText, parseText } from '../../src/deals/formats/text.js';
import { parseMoveList } from '../../src/deals/move-list.js';
import { numberedDeal } from '../../src/deals/numbered-deal.js';
import { UNSEEN } from '../../src/game/cards.js';
import { DRAW } from '../../src/game/moves.js';
import { formatNamedMove, parseCard } from '../../src/game/notation.js';
import { replay } from '../../src/game/replay.js';
import { chooseRules } from '../../src/game/rules.js';
import { SeenGame } from '../../src/game/unseen.js';
import { FRESH_GAME } from '../deals/samples.js';
import { writtenMoves } from '../support/named-moves.js';
import { playedGame } from '../support/random-play.js';

const RULES = chooseRules({ draw: 3 });
const follow = (text: string, start = parseText(FRESH_GAME)) => parseMoveList(text, start, RULES);

const cardsOf = ({ columns, stock, waste }) => [...columns.flatMap(({ cards }) => cards), ...stock, ...waste];

describe('moves that name the cards turned up', () => {
  it('are written and read back, from any point of any game with any cards unseen', () => {
    fc.assert(
      fc.property(playedGame(), fc.nat(), fc.infiniteStream(fc.boolean()), (game, cut, coins) => {
        const { rules } = game;
        const at = cut % (game.moves.length + 1);
        const [start, moves] = [
          replay(game.start, game.moves.slice(0, at), rules).position,
          game.moves.slice(at),
        ];
        const hide = (cards, count) =>
          cards.map((card, i) => (i < count && coins.next().value ? UNSEEN : card));
        const seen = {
          ...start,
          columns: start.columns.map(({ cards, covered }) => ({ cards: hide(cards, covered), covered })),
          stock: hide(start.stock, Infinity),
          waste: hide(start.waste, start.waste.length - 1),
        };
        const written = writtenMoves(seen, { start, moves }, rules);
        const list = parseMoveList(JSON.stringify(written), seen, rules);
        expect(list.moves).toEqual(moves);
        expect(replay(list.start, moves, rules).illegal).toBeUndefined();
        const truth = cardsOf(start);
        expect(cardsOf(list.start).filter((card, i) => card !== UNSEEN && card !== truth[i])).toEqual([]);
        expect(list.steps.map(formatNamedMove)).toEqual(written);
      }),
      { seed: 8, numRuns: 200 },
    );
  });

  it('fill in the start', () => {
    const { start } = follow('8S on 9H = 9S draw=8D/4D/7H 7H:W-4');
    expect(formatText(start)).toMatch(/^1: 5H\n2: <9S> 8S\n3: <\?> <\?> TS\n.*stock: 8D 4D 7H \? /s);
  });

  it('need no names once the stock has been seen, or where the cards are known', () => {
    const known = numberedDeal(2);
    const { moves } = follow(`${'draw '.repeat(8)} redeal draw`, known);
    expect(writtenMoves(parseText(FRESH_GAME), { start: known, moves }, RULES).slice(-3)).toEqual([
      'draw=AH/3H/6S',
      'redeal',
      'draw',
    ]);
    expect(follow('8S:2-4=9S draw=8D/4D/7H', known).illegal).toBeUndefined();
  });

  it.each([
    ['8S:2-4=5H', '5♥ is already in column 1'],
    ['draw=8D/4D/7H 8S:2-4=4D', '4♦ is already in the waste'],
    ['draw=8D/8D/7H', '8♦ is named twice'],
    ['draw=7H', 'it turns up 3 cards, but names 1'],
    ['8S:2-4=9S 9S:2-5=KD', 'it turns up no card, but names 1'],
    ['draw=8D/4D/7H 7H:W-2=8D', 'it turns up 4♦, not 8♦'],
  ])('refuse %s', (text, reason) => expect(follow(text).illegal?.reason).toBe(reason));

  it.each([
    ['8S:2-4', 'move 1, "8S:2-4": it turns up an unseen card: say which, by adding =CARD'],
    ['8S:2-4=9S draw', 'move 2, "draw": it turns up 3 unseen cards: say which, by adding =CARD/CARD/CARD'],
  ])('ask for the card after %s', (text, message) =>
    expect(() => follow(text)).toThrow(expect.objectContaining({ code: 'unseen-cards', message })),
  );

  it('change nothing when they are refused', () => {
    const game = new SeenGame(parseText(FRESH_GAME), RULES);
    expect(() => game.play(DRAW, ['8D', '4D', '5H'].map(parseCard))).toThrow('already in column 1');
    expect([formatText(game.start), formatText(game.position), game.moves]).toEqual([
      FRESH_GAME,
      FRESH_GAME,
      [],
    ]);
  });
});
