import { reviewGame } from '../../analysis/review.js';
import { lineLength, MOVE_KINDS } from '../../game/moves.js';
import { countCovered, countUp, type Position } from '../../game/position.js';
import type { Rules } from '../../game/rules.js';
import { vegasReturn } from '../../game/scoring.js';
import type { OwnPlayers } from '../../players/own-player.js';
import { type PlayedGame, type Player, parsePlayer } from '../../players/player.js';
import { Budget, type Cost, type WatchedLimits } from '../../solver/budget.js';
import type { Outlook } from '../../solver/outcome.js';
import { decide } from '../../solver/solver.js';
import { type Contest, lineupOf } from './contest.js';
import { areCharges, type Charge, chargesFor } from './fair-costs.js';

/** What lost a winnable deal: a kind of move, stopping while it could still be won, or `unknown` past the budget. */
export const MISTAKES = [...MOVE_KINDS, 'giving up', 'unknown'] as const;
export type Mistake = (typeof MISTAKES)[number];

type Ceiling = Outlook & Cost;

/** One deal under one rule set, as a result file keeps it. The lists have an entry for each of the lineup. */
export interface DealGames extends Partial<Ceiling> {
  won: boolean[];
  /** The length of the game. */
  moves: number[];
  /** Cards on the foundations at its end. */
  up: number[];
  /** Cards still covered at its end. */
  covered: number[];
  lostBy?: (Mistake | null)[];
  /** From a fair review. Null for a player that peeks, whose moves no such review can judge. */
  charges?: (Charge[] | null)[];
  /** A review ran out of budget, so a larger one should try again. */
  unsettled?: true;
}

const lineups = new WeakMap<Contest, Player[]>();

function playersOf(contest: Contest): Player[] {
  const players = lineups.get(contest) ?? lineupOf(contest).map(parsePlayer);
  lineups.set(contest, players);
  return players;
}

/** A game is evidence too: it settles what the budget left open, and it must never beat a proof. */
function weighGame(ceiling: Outlook, game: PlayedGame, rules: Rules): string | undefined {
  if (game.won && ceiling.verdict === 'unwinnable') return 'won a deal that the solver calls unwinnable';
  const paid = vegasReturn(countUp(game.position), rules);
  if (ceiling.score !== undefined && paid > ceiling.score) {
    if (ceiling.optimal) return 'was paid more than the solver calls the most';
    Object.assign(ceiling, { score: paid, optimal: game.won });
  }
  if (game.won) ceiling.verdict = 'winnable';
  return undefined;
}

function mistakeIn(start: Position, { moves }: PlayedGame, rules: Rules, limits: WatchedLimits): Mistake {
  const { kind, finding } = reviewGame(start, moves, rules, {
    ...limits,
    scoring: 'standard',
    advise: false,
  });
  return kind ?? (finding === 'still winnable' ? 'giving up' : 'unknown');
}

/** Lets every player, and then the solver, have the deal. It throws if the two contradict each other. */
export function playContest(
  position: Position,
  rules: Rules,
  contest: Contest & WatchedLimits & { own?: OwnPlayers },
): DealGames {
  const players = playersOf(contest);
  const { scoring, own, poll } = contest;
  // No limit binds a player, but a long game must still be heard from.
  const games = players.map((player) =>
    player.play(position, rules, { scoring, own, budget: new Budget({ poll }) }),
  );
  const row = {
    won: games.map((game) => game.won),
    moves: games.map((game) => lineLength(game.moves)),
    up: games.map((game) => countUp(game.position)),
    covered: games.map((game) => countCovered(game.position)),
    ...(contest.fair && {
      charges: games.map((game, index) =>
        players[index].seesAll || index >= contest.players.length
          ? null
          : chargesFor(position, game, rules, scoring),
      ),
    }),
  };
  if (!contest.ceiling) return row;

  const { moves, locked, ...ceiling } = decide(position, rules, contest);
  games.forEach((game, index) => {
    const fault = weighGame(ceiling, game, rules);
    if (fault) throw new Error(`${players[index].name} ${fault}`);
  });
  if (!contest.mistakes || contest.fair || ceiling.verdict !== 'winnable') return { ...ceiling, ...row };
  const lostBy = games.map((game, index) =>
    game.won || index >= contest.players.length ? null : mistakeIn(position, game, rules, contest),
  );
  return { ...ceiling, ...row, lostBy, ...(lostBy.includes('unknown') && { unsettled: true }) };
}

/** Whether a stored row has what the contest's totals need. */
export function isRowOf(contest: Contest, row: DealGames): boolean {
  const { verdict, won, moves, up, covered, lostBy, charges = [] } = row;
  const size = lineupOf(contest).length;
  const listOf = <Item>(list: Item[], isValid: (item: Item) => boolean): boolean =>
    Array.isArray(list) && list.length === size && list.every(isValid);
  return (
    (verdict !== undefined) === contest.ceiling &&
    listOf(won, (outcome) => typeof outcome === 'boolean') &&
    [moves, up, covered].every((counts) => listOf(counts, Number.isInteger)) &&
    (!contest.fair || listOf(charges, (game) => game === null || areCharges(game))) &&
    (lostBy === undefined || listOf(lostBy, (mistake) => mistake === null || MISTAKES.includes(mistake)))
  );
}
