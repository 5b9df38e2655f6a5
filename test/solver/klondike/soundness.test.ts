import { expect, test } from 'vitest';
import { formatText } from '../../../src/deals/formats/text.js';
import { numberedDeal } from '../../../src/deals/numbered-deal.js';
import { applyMove, legalMoves } from '../../../src/game/moves.js';
import { clonePosition } from '../../../src/game/position.js';
import { replay } from '../../../src/game/replay.js';
import { deadEnds } from '../../../src/solver/klondike/dead-ends.js';
import { search } from '../../../src/solver/klondike/depth-first.js';
import { decide } from '../../../src/solver/solver.js';
import { seededRandom, smallPosition } from '../../support/small-positions.js';
import { unprunedVerdict } from '../../support/unpruned.js';
import { randomRules, randomSwitches, searchHastily, THOROUGHNESS } from './random-cases.js';
import { realFacts } from './real-facts.js';

const timeout = 120_000 * THOROUGHNESS;

test('small positions get the verdict of an unpruned search, under any rules and switches', {
  timeout,
}, () => {
  let confirmedLosses = 0;
  for (let seed = 1; seed <= 1200 * THOROUGHNESS; seed++) {
    const random = seededRandom(seed);
    const rules = randomRules(random);
    const position = smallPosition(random, rules, { ranks: 3 + random(4), moves: 12 });
    const outcome = searchHastily(position, rules, random, { without: randomSwitches(random) });
    if (outcome.verdict === 'winnable') {
      expect(replay(position, outcome.line(), rules).won, `seed ${seed}`).toBe(true);
      continue;
    }
    const plain = unprunedVerdict(position, rules, 500);
    expect(plain, `seed ${seed}`).not.toBe('winnable');
    if (plain === outcome.verdict) confirmedLosses++;
  }
  expect(confirmedLosses).toBeGreaterThan(40);
});

const recorder = { opened() {}, restsOn() {}, drawsTo() {}, proved() {}, circledTo() {} };

function* randomPlay(start, rules, random) {
  const position = clonePosition(start);
  for (let step = 0; step < 80; step++) {
    const legal = legalMoves(position, rules);
    if (legal.length === 0) return;
    const move = legal[random(legal.length)];
    applyMove(position, move, rules);
    yield { position, move };
  }
}

// This is the proof itself, so it can be checked on deals that no unpruned search could finish.
test('no legal move leads out of the dead ends of a loss, or moves a locked card', { timeout }, () => {
  let losses = 0;
  let locks = 0;
  let alternatives = 0;
  for (let seed = 1; seed <= 2500 * THOROUGHNESS; seed++) {
    const random = seededRandom(seed);
    const rules = randomRules(random);
    const start = random(4)
      ? smallPosition(random, rules, { ranks: 4 + random(8), moves: 20 })
      : numberedDeal(seed);
    // Only while it is recorded does a sweep keep the dead ends that its first one leads to.
    const outcome = searchHastily(
      start,
      rules,
      random,
      { maxNodes: 3000, without: randomSwitches(random) },
      recorder,
    );
    if (outcome.verdict !== 'unwinnable') continue;
    losses++;
    locks += outcome.locked.length;
    if (outcome.locked.length > 1) alternatives++;
    const kept = [...deadEnds.kept()];
    for (let walk = 0; walk < 4; walk++) {
      let locked = outcome.locked;
      for (const { position, move } of randomPlay(start, rules, random)) {
        const facts = realFacts(position, start, rules);
        const held = kept.some((deadEnd) => deadEnds.holds(deadEnd, facts));
        // A circle of worry-backs keeps a dead end only for the state at which it was entered.
        const lost = held || (rules.worryBack && decide(position, rules).verdict === 'unwinnable');
        locked = locked.filter((cards) => !cards.includes(move.card));
        if (!lost || (outcome.locked.length > 0 && locked.length === 0))
          expect.fail(`seed ${seed}:\n${formatText(position)}`);
      }
    }
  }
  expect(losses).toBeGreaterThan(400);
  expect(alternatives).toBeGreaterThan(10);
  expect(locks).toBeGreaterThan(100);
});

test('every dead end holds in the state that it was made for', { timeout }, () => {
  let made = 0;
  for (let seed = 1; seed <= 600 * THOROUGHNESS; seed++) {
    const random = seededRandom(seed);
    const rules = { ...randomRules(random), worryBack: seed % 4 > 0 };
    const proved = (depth, deadEnd) => {
      made++;
      if (!deadEnds.holds(deadEnd, search.frames[depth].facts)) expect.fail(`seed ${seed}`);
    };
    // A sweep also makes dead ends for the positions that lie ahead.
    searchHastily(
      numberedDeal(seed),
      rules,
      random,
      { maxNodes: 3000, without: ['sweep'] },
      { ...recorder, proved },
    );
  }
  expect(made).toBeGreaterThan(10_000);
});

test('whole deals get the same verdict under any switches, and with almost no memory', { timeout }, () => {
  let compared = 0;
  for (let seed = 1; seed <= 250 * THOROUGHNESS; seed++) {
    const random = seededRandom(seed);
    const rules = randomRules(random);
    const options = { maxNodes: 10_000, without: randomSwitches(random), memoryMb: 0.01 };
    const verdicts = [
      decide(numberedDeal(seed), rules, { maxNodes: 10_000 }).verdict,
      searchHastily(numberedDeal(seed), rules, random, options).verdict,
    ];
    if (verdicts.includes('unknown')) continue;
    expect(verdicts[1], `seed ${seed}`).toBe(verdicts[0]);
    compared++;
  }
  expect(compared).toBeGreaterThan(120);
});
