import { describe, expect, test } from 'vitest';
import { InputError } from '../../src/game/input-error.js';
import { formatMove } from '../../src/game/notation.js';
import { PLAYER_NAMES, parsePlayer } from '../../src/players/player.js';
import { tipChoices } from '../../src/players/tips.js';
import { DRAW_1, layOut, movesBy } from './table.js';

const twoHigh = { foundations: [0, 2, 0, 0], stock: 'QC' };
const sixHigh = { foundations: [0, 6, 0, 0], stock: 'QC' };

test.each([
  ['reveal-first', layOut(['<2C> 9H', 'TS'], { waste: '9D' }), '9D:W-2', '9H:1-2'],
  ['tallest', layOut(['<2C> 9H', '<3C> <4C> 9D', 'TS']), '9H:1-3', '9D:2-3'],
  ['hold-back', layOut(['3D'], twoHigh), '3D:1-F', 'draw'],
  ['king-ready', layOut(['9H', 'TS'], { stock: '5C' }), '9H:1-2', 'draw'],
  ['empty-early', layOut(['9H', 'TS'], { waste: '9D' }), '9D:W-2', '9H:1-2'],
  ['hesitate', layOut(['7D'], sixHigh), '7D:1-F', 'draw'],
  ['strong-king', layOut(['', '<QS> 5C'], { waste: 'KH', stock: '9C' }), 'KH:W-1', 'draw'],
])('%s changes the choice of plain', (tip, position, plain, tipped) => {
  expect(movesBy('plain', position)[0]).toBe(plain);
  expect(movesBy(tip, position)[0]).toBe(tipped);
  const [choice] = tipChoices(position, DRAW_1, [tip]);
  expect([choice.index, choice.tip, formatMove(choice.instead)]).toEqual([0, tip, plain]);
});

test.each([
  ['plain', 'sends a card up first', layOut(['<2C> 9H', 'TS', 'AD'], { waste: '9D' }), 'AD:3-F'],
  ['plain', 'turns a card over before it empties a column', layOut(['9D', '<2C> 9H', 'TS']), '9H:2-3'],
  ['plain', 'takes the leftmost place', layOut(['<2C> 9H', 'TC', 'TS']), '9H:1-2'],
  ['plain', 'splits no run', layOut(['<2C> TC 9H', 'TS'], { stock: '5C' }), 'draw'],
  ['plain', 'leaves a king that starts a column', layOut(['KH', ''], { stock: '5C' }), 'draw'],
  [
    'hold-back',
    'sends up a card that nothing needs',
    layOut(['3D'], { foundations: [2, 2, 2, 0] }),
    '3D:1-F',
  ],
  ['hesitate', 'sends up a low card', layOut(['3D'], twoHigh), '3D:1-F'],
  ['king-ready', 'makes room for a king on the waste', layOut(['9H', 'TS'], { waste: 'KC' }), '9H:1-2'],
  ['king-ready', 'makes room for a king on covered cards', layOut(['9H', 'TS', '<2C> KC']), '9H:1-2'],
  ['strong-king', 'plays a king whose queen shows', layOut(['', '<2C> QS'], { waste: 'KH' }), 'KH:W-1'],
  ['yan', 'turns over the tallest column', layOut(['<2C> 9H', '<3C> <4C> 9D', 'TS']), '9D:2-3'],
  ['yan', 'builds with a waste card that could go up', layOut(['2S'], { waste: 'AH' }), 'AH:W-1'],
])('%s %s', (name, _, position, move) => expect(movesBy(name, position)[0]).toBe(move));

describe('a pass with no move', () => {
  test('ends the game', () => {
    expect(movesBy('plain', layOut(['5H'], { stock: '9C 9S' }))).toEqual(['draw', 'draw']);
  });

  test('must be a whole one', () => {
    expect(movesBy('plain', layOut(['5H'], { waste: '4C 9S' })).slice(0, 3)).toEqual([
      'redeal',
      'draw',
      '4C:W-1',
    ]);
  });

  test('first releases a held card, which counts as one choice', () => {
    const position = layOut(['3D'], { ...twoHigh, stock: 'QC QS' });
    expect(movesBy('hold-back', position).slice(0, 3)).toEqual(['draw', 'draw', '3D:1-F']);
    expect(tipChoices(position, DRAW_1, ['hold-back'])).toHaveLength(1);
  });

  test('releases a held card from inside the stock', () => {
    expect(movesBy('hold-back', layOut(['9H'], { ...twoHigh, stock: '3D QS' }))).toContain('3D:W-F');
  });
});

test('a choice on which two tips agree is still found', () => {
  expect(tipChoices(layOut(['7D'], sixHigh), DRAW_1, ['hold-back', 'hesitate'])).toMatchObject([
    { index: 0 },
  ]);
});

describe('names', () => {
  test.each([
    [' Hold-Back + tallest ', 'tallest+hold-back'],
    ['king-ready+hold-back+tallest+reveal-first', 'careful'],
    ['hesitate+careful', 'careful+hesitate'],
    ['plain+tallest+tallest', 'tallest'],
    ['rollout:0', 'yan'],
    ...PLAYER_NAMES.map((name) => [name, name]),
  ])('%j is %s', (text, name) => expect(parsePlayer(text).name).toBe(name));

  test.each(['', 'bold', 'tallest+', 'yan+tallest', 'rollout', 'rollout:6', 'constructor'])(
    '%j is refused',
    (text) => expect(() => parsePlayer(text)).toThrow(InputError),
  );
});
