import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { unnamed } from '../../src/analysis/game-in-progress.js';
import { numberedDeal } from '../../src/deals/numbered-deal.js';
import { parseCard, parseMoves } from '../../src/game/notation.js';
import { describeRules } from '../../src/game/rules.js';
import { hideUnseen } from '../../src/game/unseen.js';
import { reopen } from '../../src/web/state/kept-games.js';
import { tidyName } from '../../src/web/state/question.js';
import { FakeTab, fakeStorage } from './fake-tab.js';

const PLAY = '?deal=2&draw=3&view=play';
const play = ({ store }, moves) => store.act((game) => game.play(unnamed(parseMoves(moves))));
const name = ({ store }, card, way) =>
  store.act((game) => game.name([parseCard(card)], way && parseMoves(way)));

/** Deal 2, as its player first sees it. */
function coachTab() {
  const tab = new FakeTab('?view=coach');
  tab.store.openPosition(hideUnseen(numberedDeal(2)));
  return tab;
}

test('a card that cannot be there still says that the advice was played, and Undo takes back the whole tap', () => {
  const tab = coachTab();
  for (const card of ['8D', '9S', '7H']) name(tab, card, 'draw');
  name(tab, '9S', '7H:W-2 8S:2-4');
  expect(tab.game).toMatchObject({
    line: 'draw=8D/9S/7H,7H:W-2,8S:2-4',
    remark: expect.stringContaining('in the waste'),
  });
  tab.store.act((game) => game.correct(parseCard('9S'), parseCard('4D')));
  name(tab, '9S');
  expect(tab.game.line).toBe('draw=8D/4D/7H,7H:W-2,8S:2-4=9S');
  tab.reload();
  tab.store.act((game) => game.undo().undo().undo());
  expect(tab.game.line).toBe('draw=8D/9S/7H');
});

test('a game is kept from its first cards, with those of an unfinished draw, and a random one can be found', () => {
  const tab = coachTab();
  expect(new FakeTab('', tab.localStorage).store.keptGames.value).toHaveLength(1);
  name(tab, '8D', 'draw');
  tab.store.openNamed('738291');
  const next = new FakeTab('', tab.localStorage);
  const [random, coached] = next.store.keptGames.value;
  expect(random.address.deal).toBe('738291');
  next.store.openKept(coached);
  expect([next.store.view.value, next.game.line, next.game.cardsOwed()]).toEqual(['coach', 'draw=8D', 2]);
});

test('a change of rules keeps the moves that are still legal, and changing back brings the rest', () => {
  const tab = new FakeTab(PLAY);
  for (const move of [...Array(8).fill('draw'), 'redeal', 'draw']) play(tab, move);
  tab.store.changeRule('passes', '3');
  expect([tab.game.followed.moves.length, tab.game.remark]).toEqual([
    10,
    expect.stringContaining('rules have changed'),
  ]);
  tab.store.changeRule('passes', '1');
  expect([tab.game.followed.moves.length, tab.game.fault]).toEqual([
    8,
    expect.stringContaining('Moves 9 to 10 are set aside'),
  ]);
  expect(tab.game.undo().followed.moves).toHaveLength(7);
  tab.travel(-1);
  expect(tab.game.followed.moves).toHaveLength(10);
});

test('a number that was typed goes along with a change of rules, or is refused', () => {
  const { store } = new FakeTab('?deal=2');
  store.typedName.value = '19';
  store.changeRule('draw', '1');
  expect([store.dealName.value, store.question.value.value.rules.draw]).toEqual(['19', 1]);
  store.typedName.value = '1 to 300';
  store.changeRule('draw', '3');
  expect([store.typedName.value, store.refusal.value]).toEqual([
    '1 to 300',
    expect.stringContaining('is 300 deals'),
  ]);
  expect(['1,000', 'Deal 15', '#15', 'deals 1 to 20,000', 'ks:15'].map(tidyName)).toEqual([
    '1000',
    '15',
    '15',
    '1-20000',
    'ks:15',
  ]);
});

test('a limit on the moves goes from view to view, and stays behind with its deal and rules', () => {
  for (const leave of [(store) => store.openNamed('3'), (store) => store.changeRule('draw', '1')]) {
    const tab = new FakeTab('?deal=2&max-moves=120');
    tab.store.visit({ view: 'play' });
    expect(tab.store.maxMoves.value).toEqual({ value: 120 });
    leave(tab.store);
    expect(tab.location.search).not.toContain('max-moves');
    tab.travel(-1);
    expect(tab.store.maxMoves.value).toEqual({ value: 120 });
  }
});

test('fairness belongs to the game, until its player ends it', () => {
  const tab = new FakeTab('?deal=2');
  tab.store.visit({ view: 'play' });
  tab.store.mark({ fair: true });
  tab.travel(-1);
  expect(tab.store.fairGame.value).toBeDefined();
  expect(new FakeTab('?deal=2&draw=1', tab.localStorage).store.fairGame.value).toBeDefined();
  tab.store.changeRule('game', 'open');
  expect(tab.store.fairGame.value).toBeDefined();
  tab.store.endFairPlay(tab.store.fairGame.value);
  for (const by of [-1, 1]) {
    tab.travel(by);
    expect(tab.store.fairGame.value).toBeUndefined();
  }
  expect(new FakeTab(PLAY, tab.localStorage).store.open.value.kept.helped).toBe(true);
});

test('a browser that refuses to change the address loses no move, and the address catches up', () => {
  const tab = new FakeTab(PLAY);
  tab.changesLeft = 0;
  play(tab, 'draw');
  tab.store.changeRule('passes', '3');
  play(tab, 'draw');
  expect(new FakeTab(PLAY, tab.localStorage).game.line).toBe('draw,draw');
  tab.changesLeft = Infinity;
  tab.wait();
  expect(tab.location.href).toMatch(/passes=3&view=play#moves=draw,draw$/);
});

test('a link shows its own moves, and the line that it displaces stays among the tries', () => {
  const tab = new FakeTab(`${PLAY}#moves=8S:2-4,9S:2-5`);
  const { store, game } = new FakeTab(`${PLAY}#moves=draw`, tab.localStorage);
  expect([game.line, store.open.value.kept.tries]).toEqual(['draw', ['8S:2-4,9S:2-5']]);
});

test('two tabs on one game lose no line of each other', () => {
  const one = new FakeTab(PLAY);
  const other = new FakeTab(PLAY, one.localStorage);
  play(one, '8S:2-4');
  play(other, 'draw');
  expect(other.store.open.value.kept.tries).toEqual(['8S:2-4']);
});

test('what release 0.2.1 stored, and its links, open whole', () => {
  const stored = JSON.parse(readFileSync('test/fixtures/release-0.2.1/page-storage.json', 'utf8'));
  const summary = (kept) => {
    const { question, game } = reopen(kept);
    return [describeRules(question.rules), question.scoring, game.line, ...kept.tries];
  };
  const upgraded = new FakeTab(
    '',
    fakeStorage({ ...stored.localStorage }),
    fakeStorage(stored.sessionStorage),
  );
  expect(upgraded.store.keptGames.value.map(summary)).toEqual([
    ['Klondike, draw 3, 3 passes, no worrying back', 'vegas', '8S:2-4=9S,draw=8D'],
    ['Westcliff, no worrying back', 'standard', 'draw'],
    ['Klondike, draw 1, 3 passes, worrying back', 'standard', 'draw,draw'],
    [
      'Klondike, draw 3, unlimited passes, no worrying back',
      'standard',
      'draw,draw',
      'draw,draw,draw',
      '8S:2-4,9S:2-5',
    ],
  ]);

  const newTab = new FakeTab(PLAY, fakeStorage({ ...stored.localStorage }));
  expect(newTab.game.line).toBe('draw,draw,draw');
  expect(newTab.store.keptGames.value).toHaveLength(4);
  expect(new FakeTab(stored.link).game).toMatchObject({ line: '8S:2-4=9S', fault: undefined });
  expect(new FakeTab(`${PLAY}&fair=true`).store.fairGame.value).toBeDefined();
});
