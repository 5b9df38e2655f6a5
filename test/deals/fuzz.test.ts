import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseDealFile } from '../../src/deals/deal-file.js';
import { eachDeal, sliceDeals } from '../../src/deals/deal-source.js';
import { parseMoveList } from '../../src/deals/move-list.js';
import { numberedDeal } from '../../src/deals/numbered-deal.js';
import { InputError } from '../../src/game/input-error.js';
import { replay } from '../../src/game/replay.js';
import { chooseRules, GAME_NAMES } from '../../src/game/rules.js';
import { findFault } from '../../src/game/validate.js';
import { DEAL_2, DEAL_2_AS, MID_GAME } from './samples.js';

const PIECES = [
  ...'<>?:#{}[]",-@0179\n \u001b',
  '',
  'AS',
  'null',
  '99:',
  'pass: 3',
  'Talon:',
  'waste:',
  '"waste":',
  'DR9',
];

/** The text with a few stretches replaced by noise or by other stretches of itself. */
const damaged = (text: string) =>
  fc
    .array(
      fc.tuple(
        fc.nat(text.length),
        fc.nat(12),
        fc.oneof(
          fc.constantFrom(...PIECES),
          fc.string({ unit: 'binary', maxLength: 3 }),
          fc.nat(text.length),
        ),
      ),
      { minLength: 1, maxLength: 4 },
    )
    .map((edits) =>
      edits.reduce(
        (now, [at, cut, put]) =>
          now.slice(0, at) +
          (typeof put === 'number' ? text.slice(put, put + cut) : put) +
          now.slice(at + (cut % 5)),
        text,
      ),
    );

const expectOneLine = (message: string) => expect(message).toMatch(/^\P{Cc}{10,400}$/u);

function answersOrRefuses(read: () => void) {
  try {
    read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    expectOneLine(error.message);
  }
}

it.each(
  Object.entries({
    ...DEAL_2_AS,
    'mid-game': MID_GAME,
    'bare list': DEAL_2.replace(/\w+:|[<>]/g, ''),
    numbers: '1-5\npysol:32001\nGame: 7\nmicrosoft:12345678901234567890\n',
    rows: `${JSON.stringify({ position: MID_GAME, rules: { game: 'klondike' } })}\n{"deal":"5"}\n`,
  }),
)('damaged %s gives valid positions or one-line faults', (_, sample) => {
  const games = fc.oneof({ weight: 4, arbitrary: fc.constant('klondike') }, fc.constantFrom(...GAME_NAMES));
  fc.assert(
    fc.property(damaged(sample), games, (text, game) =>
      answersOrRefuses(() => {
        const { source, faults } = parseDealFile(text, { game, order: 'rows', allowUnseen: true });
        for (const { message } of faults) expectOneLine(message);
        expect(source.parts.length + faults.length).toBeGreaterThan(0);
        for (const { position } of eachDeal(sliceDeals(source, 0, 10)))
          expect(findFault(position, game)).toBeUndefined();
      }),
    ),
    { seed: 4, numRuns: 500 },
  );
});

it.each([
  '8S:2-4 9S:2-5 draw 7H:W-4 draw',
  '24 F2 25 DR1 W4 DR7 NEW 42-3 7D',
  'GI GJ @AI @@@@@@@@ LC BF',
  '["draw","8S:2-4"]',
])('damaged moves %s give a legal line or a one-line fault', (sample) => {
  const [start, rules] = [numberedDeal(2), chooseRules({ draw: 3, worryBack: true })];
  fc.assert(
    fc.property(damaged(sample), (text) =>
      answersOrRefuses(() =>
        expect(replay(start, parseMoveList(text, start, rules).moves, rules).illegal).toBeUndefined(),
      ),
    ),
    { seed: 5, numRuns: 500 },
  );
});
