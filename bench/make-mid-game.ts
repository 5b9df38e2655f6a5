// Writes data/sets/mid-game.txt: `npx tsx bench/make-mid-game.ts`.
import { writeFileSync } from 'node:fs';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { formatText } from '../src/deals/formats/text.js';
import { numberedDeal } from '../src/deals/numbered-deal.js';
import { applyMove, legalMoves } from '../src/game/moves.js';
import { chooseRules } from '../src/game/rules.js';

const FIRST_DEAL = 200_001;
const POSITIONS = 300;
const rules = chooseRules({ draw: 3 });
const random = xoroshiro128plus(1);

function playAtRandom(deal: number): string {
  const position = numberedDeal(deal);
  const length = uniformInt(random, 10, 60);
  for (let played = 0; played < length; played++) {
    const moves = legalMoves(position, rules);
    if (moves.length > 0) applyMove(position, moves[uniformInt(random, 0, moves.length - 1)], rules);
  }
  return `# deal ${deal} after ${length} moves\n${formatText(position)}`;
}

const positions = Array.from({ length: POSITIONS }, (_, i) => playAtRandom(FIRST_DEAL + i));
writeFileSync(new URL('../data/sets/mid-game.txt', import.meta.url), positions.join('\n'));
