import { expect, test, vi } from 'vitest';
import { numberedDeal } from '../../src/deals/numbered-deal.js';
import { InputError } from '../../src/game/input-error.js';
import { clonePosition } from '../../src/game/position.js';
import { chooseRules } from '../../src/game/rules.js';
import { checkProof } from '../../src/proof/check.js';
import { Exits } from '../../src/proof/exits.js';
import { afterRedeal, completeSuit, follows } from '../../src/proof/facts.js';
import { formatProof, parseProof } from '../../src/proof/format.js';
import { Start } from '../../src/proof/start.js';
import { Budget } from '../../src/solver/budget.js';
import { proveLoss, trimProof } from '../../src/solver/certify/cases.js';
import { MoveStack } from '../../src/solver/klondike/moves.js';
import { decide } from '../../src/solver/solver.js';
import { unprunedVerdict } from '../support/unpruned.js';
import { hideSome, proveHastily, randomCases, timeout } from './cases.js';
import { RandomGame } from './true-facts.js';

function complaint(position, rules, lines) {
  const start = new Start(position, rules);
  try {
    checkProof(start, parseProof(start, lines));
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

function* realProofs(count, options) {
  for (const one of randomCases(count, options)) {
    const proof = proveHastily(one);
    const start = new Start(one.position, one.rules);
    if (proof) yield { ...one, lines: formatProof(start, trimProof(start, proof)) };
  }
}

const holdsIn = (facts, { suits, stock }) => follows(facts, suits, stock);

/** Some of the facts, chosen at random from those that a dead end may state. */
function someOf({ suits, stock }, start, random) {
  const odds = 1 + random(3);
  const mask = () => Array.from({ length: odds }, () => random(2 ** 24)).reduce((a, b) => a | b);
  const fewer = suits.map(({ unmoved, moved, up, notUp }, suit) =>
    completeSuit(
      unmoved & mask() & ~start.unseen[suit],
      moved & mask(),
      moved & notUp & mask(),
      start.worryBack ? 0 : up & mask(),
    ),
  );
  const taken = stock.taken & mask();
  const inReach = (stock.inReach | (random(2) ? 0 : ~mask())) & ~taken & (2 ** start.size - 1);
  return { suits: fewer, stock: { ...stock, held: start.heldPlaces(fewer), taken, inReach } };
}

// This is the step on which the whole argument rests, so it is tested on facts that no solver chose.
test('every legal move stays within its facts, or is one of the cases that the checker lists', {
  timeout,
}, () => {
  let exitsTaken = 0;
  for (const { seed, position, rules, random } of randomCases(500, { wholeDeals: 3 })) {
    const start = new Start(random(3) ? position : hideSome(position, random), rules);
    const game = new RandomGame(position, rules, random);
    expect(holdsIn(start.facts, game.facts), `seed ${seed}`).toBe(true);
    for (let step = 0; step < 60; step++) {
      const facts = someOf(game.facts, start, random);
      const move = game.step();
      const after = game.facts;
      if (!move || holdsIn(facts, after)) continue;
      exitsTaken++;
      const exits = new Exits(start, facts);
      const isRuledOut = (suits, stock) => !holdsIn({ suits, stock }, after);
      const isListed =
        move.kind === 'redeal'
          ? !isRuledOut(facts.suits, afterRedeal(start, facts.stock))
          : exits.all.some((exit) => exits.leadsOut(exit, isRuledOut));
      if (!isListed) expect.fail(`seed ${seed}, step ${step}`);
    }
  }
  expect(exitsTaken).toBeGreaterThan(2000);
});

function withTwoSwapped(position, random) {
  const swapped = clonePosition(position);
  const places = [
    ...swapped.columns.flatMap(({ cards, covered }) =>
      cards.slice(0, covered).map((_, index) => [cards, index]),
    ),
    ...swapped.stock.map((_, index) => [swapped.stock, index]),
  ];
  if (places.length === 0) return swapped;
  const [[one, i], [other, j]] = [places[random(places.length)], places[random(places.length)]];
  [one[i], other[j]] = [other[j], one[i]];
  return swapped;
}

const looserRules = (rules) => [
  { ...rules, worryBack: true },
  { ...rules, passes: rules.passes && rules.passes + 1 },
  { ...rules, passes: null },
  { ...rules, draw: 1 },
];

function damaged(lines, random) {
  const at = random(lines.length);
  const index = random(lines[at].length);
  const letters = ['.SMLU', 'ox-', '0123*'].find((kind) => kind.includes(lines[at][index])) ?? ' ';
  return lines.with(
    at,
    lines[at].slice(0, index) + letters[random(letters.length)] + lines[at].slice(index + 1),
  );
}

test('a real proof, whole or damaged, never passes for a neighbouring deal or looser rules that win', {
  timeout,
}, () => {
  const complaints = [];
  for (const { seed, position, rules, random, lines } of realProofs(700, { wholeDeals: 3 })) {
    const neighbours = [
      ...Array.from({ length: 4 }, () => [withTwoSwapped(position, random), rules]),
      ...looserRules(rules).map((looser) => [position, looser]),
    ];
    for (const [other, otherRules] of neighbours) {
      if (decide(other, otherRules, { maxNodes: 500 }).verdict !== 'winnable') continue;
      for (const proof of [lines, damaged(lines, random), damaged(damaged(lines, random), random)])
        complaints.push(complaint(other, otherRules, proof) ?? expect.fail(`seed ${seed}`));
    }
  }
  expect(complaints.filter((text) => text.includes('does not account for')).length).toBeGreaterThan(100);
});

test('whatever the checker accepts on a small deck, an unpruned search cannot win', { timeout }, () => {
  let confirmed = 0;
  for (const { seed, position, rules, random, lines } of realProofs(1500, { ranks: 6 })) {
    const other = withTwoSwapped(position, random);
    if (complaint(other, rules, random(2) ? lines : damaged(lines, random))) continue;
    const verdict = unprunedVerdict(other, rules, 400);
    expect(verdict, `seed ${seed}`).not.toBe('winnable');
    if (verdict === 'unwinnable') confirmed++;
  }
  expect(confirmed).toBeGreaterThan(15);
});

test('a damaged proof is refused, or else is still true all along a game', { timeout }, () => {
  let [accepted, refused] = [0, 0];
  for (const { seed, position, rules, random, lines } of realProofs(500, { wholeDeals: 3 })) {
    expect(complaint(position, rules, lines.slice(0, -1)), `seed ${seed}`).toBeDefined();
    const changed = damaged(damaged(damaged(lines, random), random), random);
    if (complaint(position, rules, changed)) {
      refused++;
      continue;
    }
    accepted++;
    const proof = parseProof(new Start(position, rules), changed);
    const game = new RandomGame(position, rules, random);
    for (let step = 0; step < 60 && game.step(); step++) {
      const { facts } = game;
      if (!proof.some((deadEnd) => holdsIn(deadEnd, facts))) expect.fail(`seed ${seed}`);
    }
  }
  expect(Math.min(accepted, refused)).toBeGreaterThan(5);
});

test('a solver that overlooks some moves is caught at every false loss', { timeout }, () => {
  const rules = chooseRules({ draw: 1 });
  const deals = Array.from({ length: 60 }, (_, index) => numberedDeal(index + 1));
  const winnable = deals.filter((deal) => decide(deal, rules).verdict === 'winnable');
  const { push } = MoveStack.prototype;
  const planted = vi
    .spyOn(MoveStack.prototype, 'push')
    .mockImplementation(function (move, supports0, supports1) {
      if (supports0 === 0) push.call(this, move, supports0, supports1);
    });
  try {
    const falselyLost = winnable.filter(
      (deal) => decide(deal, rules, { maxNodes: 500 }).verdict === 'unwinnable',
    );
    expect(falselyLost.length).toBeGreaterThan(5);
    for (const deal of falselyLost)
      expect(() => proveLoss(deal, rules, new Budget())).toThrow('its proof fails');
  } finally {
    planted.mockRestore();
  }
});
