import fc from 'fast-check';
import { numberedDeal } from '../../src/deals/numbered-deal.js';
import { applyMove, legalMoves, type Move } from '../../src/game/moves.js';
import { clonePosition } from '../../src/game/position.js';
import { chooseRules, GAME_NAMES, GAMES, type GameName } from '../../src/game/rules.js';

/** A numbered deal after some legal moves. */
export const playedGame = (games: readonly GameName[] = GAME_NAMES) =>
  fc
    .record({
      game: fc.constantFrom(...games),
      deal: fc.nat(),
      draw: fc.constantFrom(1, 3),
      worryBack: fc.boolean(),
      picks: fc.array(fc.nat(), { maxLength: 150, size: 'max' }),
    })
    .map(({ game, deal, draw, worryBack, picks }) => {
      const rules = chooseRules({ game, worryBack, draw: GAMES[game].fixedStock ? undefined : draw });
      const start = numberedDeal(deal, game);
      const position = clonePosition(start);
      const moves: Move[] = [];
      for (const pick of picks) {
        const legal = legalMoves(position, rules);
        if (legal.length === 0) break;
        moves.push(legal[pick % legal.length]);
        applyMove(position, moves[moves.length - 1], rules);
      }
      return { game, rules, start, position, moves };
    });
