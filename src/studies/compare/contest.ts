import { conflict, InputError } from '../../game/input-error.js';
import type { ScoringName } from '../../game/rules.js';
import { DEFAULT_PLAYERS, parsePlayer, VALID_PLAYERS } from '../../players/player.js';

export const BASELINE = 'plain';

/** Who plays, and what is worked out beside their games. Plain data, for threads and result files. */
export interface Contest {
  /** Each by its one spelling. */
  readonly players: readonly string[];
  /** Whether each deal is solved too. */
  readonly ceiling: boolean;
  /** Whether each winnable deal that a player loses is reviewed for the move that lost it. */
  readonly mistakes: boolean;
  /** The mistakes are those of a fair review of every game. It is never false, as older result files leave it out. */
  readonly fair?: true;
  readonly scoring: ScoringName;
}

export function chooseContest(choices: Partial<Omit<Contest, 'fair'>> & { fair?: boolean } = {}): Contest {
  const { players = DEFAULT_PLAYERS, ceiling = true, mistakes = false, scoring = 'standard' } = choices;
  const names = [...new Set(players.map((name) => parsePlayer(name).name))];
  if (names.length === 0)
    throw new InputError('bad-player', `no player is named; the players are ${VALID_PLAYERS}`);
  if (choices.fair) {
    if (mistakes) return { players: names, ceiling, mistakes, fair: true, scoring };
    throw new InputError('missing-option', 'only mistakes can be judged fairly', { option: 'mistakes' });
  }
  if (mistakes && !ceiling) {
    const problem = 'mistakes cannot be found without the ceiling, which says which deals can be won';
    throw conflict(problem, 'mistakes');
  }
  return { players: names, ceiling, mistakes, scoring };
}

/** Everyone who plays. Gains are measured against plain, so it plays last where it was not asked for. */
export const lineupOf = ({ players }: Contest): readonly string[] =>
  players.includes(BASELINE) ? players : [...players, BASELINE];
