import { type Rules, supports } from '../../game/rules.js';
import { EXPERT_SUPPORT } from '../../players/expert/networks.js';
import { PLAYER_NAMES, parsePlayer } from '../../players/player.js';
import { CEILING } from '../../report/comparison-tables.js';
import { Terms } from '../controls.js';
import { check } from '../state/checked.js';

/** By the heading of a table's column. */
const COLUMNS: Record<string, string> = {
  rate: 'the share of the deals that it won',
  '95% interval': 'where the figure before it would lie on all deals, with 95% confidence',
  'of ceiling': 'its wins, as a share of the deals that can be won',
  gained: 'deals that it won and plain lost',
  lost: 'deals that it lost and plain won',
  'per 100 deals': 'gained less lost, in every 100 deals',
  mean: 'dollars won a deal, less the stake',
  'over plain': 'dollars a deal more than plain',
  published: 'what others have measured under the same rules',
};

/** The players to offer. */
export const playersFor = (rules?: Rules): string[] =>
  PLAYER_NAMES.filter((name) => name !== 'expert' || !rules || supports(EXPERT_SUPPORT, rules));

export const describePlayer = (name: string): string | undefined =>
  check(() => parsePlayer(name)).value?.description;

/** What the players' names mean, and those of the tables' `headings` that need it. */
export function Key({ names, headings = [] }: { names: readonly string[]; headings?: string[] }) {
  const terms: [string, string?][] = [
    [CEILING, 'the solver, which knows every card and wins whenever anyone could'],
    ...names.map((name): [string, string?] => [name, describePlayer(name)]),
    ...Object.entries(COLUMNS).filter(([heading]) => headings.includes(heading)),
  ];
  return (
    <div class="panel stack">
      <h2>What the words mean</h2>
      <Terms terms={terms} />
    </div>
  );
}
