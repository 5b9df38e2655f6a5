import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unnamed } from '../../src/analysis/game-in-progress.js';
import { numberedDeal } from '../../src/deals/numbered-deal.js';
import { UNSEEN } from '../../src/game/cards.js';
import { applyMove, legalMoves } from '../../src/game/moves.js';
import { clonePosition } from '../../src/game/position.js';
import { replay } from '../../src/game/replay.js';
import { chooseRules } from '../../src/game/rules.js';
import { cardsTurnedUp, hideUnseen, hidingPiles, missingCards, seenAfter } from '../../src/game/unseen.js';
import { THOROUGHNESS } from '../support/thoroughness.js';
import { FakeTab } from './fake-tab.js';

const pickFrom = (items, choice) => items[choice % items.length];

/** Someone with real cards, who tells the page about them and now and then gives a wrong one. */
class PlayerAtTable {
  /** The real moves, the cards of the last that are still to be told, and the name that each told card was given. */
  now = { moves: [], owed: [], names: new Map() };
  earlier = [];
  met = { refusals: 0, faults: 0 };

  constructor(deal, draw, slip) {
    this.deal = numberedDeal(deal);
    this.rules = chooseRules({ draw });
    this.tab = new FakeTab(`?view=coach&draw=${draw}`);
    const told = hideUnseen(this.deal);
    for (const { cards } of told.columns) this.now.names.set(cards.at(-1), cards.at(-1));
    const { cards } = pickFrom(told.columns, slip);
    const wrong = pickFrom(missingCards(told, this.rules), slip);
    this.now.names.set(cards.splice(-1, 1, wrong)[0], wrong);
    this.tab.store.openPosition(told);
  }

  get game() {
    return this.tab.game;
  }

  realCard = (name) => [...this.now.names].find(([, told]) => told === name)?.[0];
  realMoves = (moves) =>
    moves.map((move) => (move.kind === 'card' ? { ...move, card: this.realCard(move.card) } : move));
  slips = () => [...this.now.names].filter(([card, told]) => card !== told);

  /** Does one thing that Undo should take back. */
  act(change, table) {
    const before = this.game.line + JSON.stringify(this.game.followed.given);
    const snapshot = structuredClone(this.now);
    table?.();
    this.tab.store.act(change);
    if (before !== this.game.line + JSON.stringify(this.game.followed.given)) this.earlier.push(snapshot);
  }

  /** Legal moves by the page's cards, as far as an unseen one. Empty if the real cards do not allow them. */
  way(choice, most) {
    const position = clonePosition(this.game.position);
    const way = [];
    for (let turnsUp = false; !turnsUp && way.length < most; choice = (choice * 31 + 7) % 1009) {
      const move = pickFrom(legalMoves(position, this.game.rules), choice);
      if (!move) break;
      turnsUp = cardsTurnedUp(position, move, this.rules).includes(UNSEEN);
      applyMove(position, move, this.rules);
      way.push(move);
    }
    return replay(this.deal, [...this.now.moves, ...this.realMoves(way)], this.rules).illegal ? [] : way;
  }

  /** The cards that the way will show for the first time. */
  shownBy(way) {
    const real = this.realMoves(way);
    const { position } = replay(this.deal, [...this.now.moves, ...real.slice(0, -1)], this.rules);
    return cardsTurnedUp(position, real.at(-1), this.rules).filter((card) => !this.now.names.has(card));
  }

  makeAtTable(way) {
    this.now.owed = this.shownBy(way);
    this.now.moves.push(...this.realMoves(way));
  }

  /** Names the next card. Where there is a way, that is all that tells the page that it was played. */
  nameCard(choice, way?) {
    const [card] = way ? this.shownBy(way) : this.now.owed;
    const name = choice % 5 === 0 ? pickFrom(missingCards(this.game.position, this.rules), choice) : card;
    const holder = this.realCard(name);
    this.act(
      (game) => game.name([name], way),
      () => {
        if (way) this.makeAtTable(way);
        if (holder === undefined) this.now.names.set(this.now.owed.shift(), name);
      },
    );
    if (holder === undefined) return;
    this.met.refusals++;
    expect(this.game.remark).toMatch(/already in|named twice/);
    this.expectInStep();
    this.mend(holder);
  }

  followAdvice(choice, most = 12) {
    if (this.now.owed.length > 0) return this.nameCard(choice);
    const way = this.way(choice, most);
    if (way.length === 0) return;
    if (most > 1 && this.shownBy(way).length > 0) return this.nameCard(choice, way);
    this.act(
      (game) => game.play(unnamed(way)),
      () => this.makeAtTable(way),
    );
  }

  ownMove = (choice) => this.followAdvice(choice, 1);

  mend(card) {
    const wrong = this.now.names.get(card);
    const holder = this.realCard(card);
    this.act(
      (game) => game.correct(wrong, card),
      () => {
        this.now.names.set(card, card);
        if (holder !== undefined) this.now.names.set(holder, wrong);
      },
    );
  }

  correct(choice) {
    if (this.slips().length > 0) this.mend(pickFrom(this.slips(), choice)[0]);
  }

  undo() {
    if (this.earlier.length === 0) return expect(this.game.canUndo).toBe(false);
    this.tab.store.act((game) => game.undo());
    this.now = this.earlier.pop();
  }

  /** "Play on from here", in a review. */
  goBack(choice) {
    const count = Math.max(this.game.followed.moves.length - (choice % 4), 0);
    const moves = this.now.moves.slice(0, count);
    const seen = new Set();
    for (let made = 0; made <= count; made++)
      for (const card of hidingPiles(seenAfter(this.deal, moves.slice(0, made), this.rules)).flat())
        seen.add(card);
    const names = new Map([...this.now.names].filter(([card]) => seen.has(card)));
    this.act(
      (game) => game.play([], count),
      () => Object.assign(this.now, { moves, names, owed: [] }),
    );
  }

  changePasses = (choice) =>
    this.tab.store.changeRule('passes', pickFrom(['1', '2', '3', undefined], choice));

  /** A wrong draw is put right, with a reload between. */
  changeDraw(choice) {
    this.tab.store.changeRule('draw', String(1 + (choice % 4)));
    this.tab.reload();
    this.tab.store.changeRule('draw', String(this.rules.draw));
  }

  reload = () => this.tab.reload();

  wander(choice) {
    this.tab.store.visit({ view: 'solve' });
    this.tab.travel(-1);
    // The entry before may hold a start that has since been corrected.
    for (const by of choice % 2 ? [-1, 1] : []) this.tab.travel(by);
    this.tab.wait();
  }

  /** A game that says that it cannot follow comes back whole once its causes are mended. */
  recover() {
    if (!this.game.fault) return;
    this.met.faults++;
    this.tab.store.changeRule('passes');
    while (this.game.fault && this.slips().length > 0) this.correct(0);
  }

  expectInStep() {
    const { position, fault } = this.game;
    if (fault) return expect(fault).toMatch(/set aside/);
    const table = replay(this.deal, this.now.moves, this.rules).position;
    const named = (cards) => cards.map((card) => this.now.names.get(card) ?? UNSEEN);
    expect(hidingPiles(position)).toEqual(hidingPiles(table).map(named));
    expect([position.pass, this.game.cardsOwed()]).toEqual([table.pass, this.now.owed.length]);
  }
}

const ACTS = fc.oneof(
  { weight: 12, arbitrary: fc.constantFrom('followAdvice', 'followAdvice', 'ownMove') },
  { weight: 3, arbitrary: fc.constantFrom('correct', 'undo', 'undo', 'goBack') },
  { weight: 3, arbitrary: fc.constantFrom('changePasses', 'changeDraw', 'reload', 'wander') },
);

test('the game equals the real table, or says that it cannot, through slips, corrections, undo, rules and reloads', () => {
  const met = { refusals: 0, faults: 0 };
  const acts = fc.array(fc.tuple(ACTS, fc.nat(1000)), { minLength: 120, maxLength: 120 });
  const games = fc.tuple(fc.nat(), fc.constantFrom(1, 3), fc.nat(), acts);
  for (const [deal, draw, slip, steps] of fc.sample(games, {
    seed: 25,
    numRuns: 8 * THOROUGHNESS,
    unbiased: true,
  })) {
    const player = new PlayerAtTable(deal, draw, slip);
    player.met = met;
    for (const [act, choice] of steps) {
      player[act](choice);
      player.expectInStep();
      player.recover();
      expect(player.game.fault).toBeUndefined();
      player.expectInStep();
    }
  }
  expect(Math.min(met.refusals, met.faults)).toBeGreaterThan(2);
});
