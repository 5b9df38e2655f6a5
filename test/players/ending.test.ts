import { beforeAll, expect, test } from 'vitest';
import { findHint } from '../../src/analysis/hint.js';
import { UNSEEN } from '../../src/game/cards.js';
import { chooseGoal, worthAt } from '../../src/game/goal.js';
import { legalMoves } from '../../src/game/moves.js';
import { formatMove } from '../../src/game/notation.js';
import { clonePosition, isWon } from '../../src/game/position.js';
import { replay } from '../../src/game/replay.js';
import { applySeenMove, cardsTurnedUp, hideUnseen, missingCards } from '../../src/game/unseen.js';
import { Expert } from '../../src/players/expert/expert.js';
import { arrangementsOf } from '../../src/players/expert/samples.js';
import { positionKey } from '../../src/players/referee.js';
import { loadWeights } from '../../src/runs/tasks.js';
import { decide } from '../../src/solver/solver.js';
import { klondike } from '../analysis/support.js';
import { seededRandom, smallPosition } from '../support/small-positions.js';
import { THOROUGHNESS } from '../support/thoroughness.js';

const PASSES = [null, 1, 2, 10];
beforeAll(() => loadWeights([1, 3].flatMap((draw) => PASSES.map((passes) => klondike(draw, { passes })))));

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Small games with few cards unseen, in which it matters how those lie. `worths` are the solver's, for each arrangement. */
function* endings(count, { ranks, mostUnseen }) {
  for (let seed = 1, found = 0; found < count * THOROUGHNESS; seed++) {
    const random = seededRandom(seed);
    const rules = klondike(1 + random(4), { passes: PASSES[random(4)], worryBack: seed % 3 === 0 });
    const scoring = random(4) === 0 ? 'vegas' : 'standard';
    const position = smallPosition(random, rules, { ranks, moves: 0 });
    const { columns, stock } = position;
    position.waste = stock.splice(random(4) === 0 ? 2 : 0);
    for (let unseen = missingCards(hideUnseen(position), rules).length; unseen > mostUnseen; unseen--) {
      const column =
        columns.findLast(({ covered }) => covered > random(3)) ?? columns.find(({ covered }) => covered > 0);
      position.waste.push(column.cards.shift());
      column.covered--;
    }
    const seen = hideUnseen(position);
    const arrangements = arrangementsOf(seen, rules);
    const worthOf = (arrangement) => {
      const { verdict, score } = decide(arrangement, rules, { scoring });
      return score ?? Number(verdict === 'winnable');
    };
    if (worthOf(arrangements[0]) === worthOf(arrangements.at(-1))) continue;
    const worths = arrangements.map(worthOf);
    found++;
    yield { seed, rules, position, seen, scoring, worths };
  }
}

/** Tries every plain move, and takes the mean wherever one shows a card. Undefined if that takes too many positions. */
function plainValue(start, rules, goal) {
  const values = new Map();
  let left = 2500;
  const keyOf = (seen) =>
    positionKey(
      { ...seen, columns: seen.columns.toSorted((a, b) => (a.cards.at(-1) ?? -9) - (b.cards.at(-1) ?? -9)) },
      rules,
    );
  function worthFrom(root) {
    if (values.has(keyOf(root))) return values.get(keyOf(root));
    const reached = new Map([[keyOf(root), root]]);
    const most = worthAt(goal, { foundations: [13, 13, 13, 13] }, rules);
    let best = -Infinity;
    for (const waiting = [root]; waiting.length > 0 && best < most && left-- > 0; ) {
      const seen = waiting.pop();
      best = Math.max(best, worthAt(goal, seen, rules));
      for (const move of legalMoves(seen, rules).toSorted((a, b) => (a.to < 0) - (b.to < 0))) {
        if (cardsTurnedUp(seen, move, rules).includes(UNSEEN)) {
          const outcomes = arrangementsOf(seen, rules).map((position) => {
            const outcome = clonePosition(seen);
            applySeenMove(position, outcome, move, rules);
            return worthFrom(outcome);
          });
          best = Math.max(best, mean(outcomes));
          continue;
        }
        const next = replay(seen, [move], rules).position;
        if (!reached.has(keyOf(next))) waiting.push(next);
        reached.set(keyOf(next), next);
      }
    }
    values.set(keyOf(root), best);
    return best;
  }
  const value = worthFrom(start);
  return left > 0 ? value : undefined;
}

test('with up to four cards unseen, the value is that of a plain search, and never passes the winnable share', () => {
  const met = { all: 0, belowShare: 0, withWorryBack: 0, unseenStock: 0 };
  for (const { seed, rules, seen, scoring, worths } of endings(45, { ranks: 4, mostUnseen: 4 })) {
    const goal = chooseGoal({ scoring });
    const { value, exact } = new Expert(rules, goal).rate(seen);
    expect(value, `seed ${seed}`).toBeLessThanOrEqual(mean(worths) + 1e-9);
    const plain = plainValue(seen, rules, goal);
    if (plain === undefined) continue;
    expect({ value, exact }, `seed ${seed}`).toEqual({ value: expect.closeTo(plain), exact: true });
    met.all++;
    met.belowShare += Number(value < mean(worths) - 1e-9);
    met.withWorryBack += Number(rules.worryBack);
    met.unseenStock += Number(seen.stock.includes(UNSEEN));
  }
  for (const count of Object.values(met)) expect(count).toBeGreaterThan(0);
});

test('hints taken one move at a time end, keep an exact chance, and stop only when no arrangement can be won', () => {
  const ends = { won: 0, stopped: 0 };
  for (const { seed, rules, position, seen, scoring } of endings(16, { ranks: 5, mostUnseen: 5 })) {
    const visited = new Set();
    const ask = () => findHint(seen, rules, { scoring, fair: true });
    const worth = ({ score, chance }) => score ?? chance;
    let hint = ask();
    while (hint.move) {
      const [before, place] = [hint, `seed ${seed}, ${formatMove(hint.move)}`];
      expect(visited.has(positionKey(seen, rules)), place).toBe(false);
      visited.add(positionKey(seen, rules));
      const showsCard = cardsTurnedUp(seen, hint.move, rules).includes(UNSEEN);
      applySeenMove(position, seen, hint.move, rules);
      hint = ask();
      const isSure = before.chance === 1;
      if (before.exact && (isSure || !showsCard)) expect(worth(hint), place).toBe(worth(before));
    }
    ends[isWon(seen) ? 'won' : 'stopped']++;
    if (isWon(seen)) continue;
    expect(hint.noUsefulMove).toBe(true);
    expect(worth(hint), `seed ${seed}`).toBe(worthAt(chooseGoal({ scoring }), seen, rules));
    for (const arrangement of arrangementsOf(seen, rules))
      expect(decide(arrangement, rules).verdict, `seed ${seed}`).toBe('unwinnable');
  }
  for (const count of Object.values(ends)) expect(count).toBeGreaterThan(2);
});
