import { signal } from '@preact/signals';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { parseDealName } from '../../deals/deal-name.js';
import { countDeals, type DealSource, dealAt } from '../../deals/deal-source.js';
import type { GameName } from '../../game/rules.js';
import { DEFAULT_PLAYERS, PLAYER_NAMES } from '../../players/player.js';
import { formatCount } from '../../report/figures.js';
import { chooseContest } from '../../studies/compare/contest.js';
import { Button, Checkbox, Fault } from '../controls.js';
import { NoAnswer } from '../setup/refusal.js';
import { ComparisonRun } from '../solver/comparison-run.js';
import { amend, field, playersIn } from '../state/address.js';
import { check } from '../state/checked.js';
import { chosenRules, game } from '../state/rules.js';
import { describePlayer, PlayersKey } from './compare-key.js';
import { CompareResults, loadCharts } from './compare-results.js';

const THOUSANDS_SEPARATOR = /(?<=\d)[,\s](?=\d{3}(?!\d))/g;

/** Reads a range as people write one: `1-20,000`, or just `1000` for the first thousand. */
export function parseRange(text: string, game: GameName): DealSource {
  const name = text.trim().replace(THOUSANDS_SEPARATOR, '');
  return { game, parts: [parseDealName(/^0*[1-9]\d*$/.test(name) ? `1-${name}` : name, game)] };
}

/** `Deals 1 to 20,000`. */
export function describeRange(deals: DealSource): string {
  const [first, last] = [0, countDeals(deals) - 1]
    .map((index) => dealAt(deals, index).name)
    .map((name) => (/^\d+$/.test(name) ? formatCount(Number(name)) : name));
  return first === last ? `Deal ${first}` : `Deals ${first} to ${last}`;
}

const DEFAULT_DEALS = '1-1000';
const dealsField = field('deals');
const playersField = field('players');

/** A run, with the range in words and the fields that asked for it. */
interface AskedRun {
  run: ComparisonRun;
  range: string;
  deals: string;
  players: string;
}

/** It goes on while another view is open, and is dropped when the rules change. */
const latest = signal<AskedRun>();

function replaceRun(asked?: AskedRun): void {
  latest.peek()?.run.stop();
  latest.value = asked;
}
chosenRules.subscribe(() => replaceRun());

/** Stands in for a result until there is one for the deals and players in the form. */
function Introduction({ players, earlier }: { players: string[]; earlier?: AskedRun }) {
  return (
    <div class="view stack">
      <div class="notice stack">
        <h2>How near the ceiling do players come?</h2>
        <p>
          The ceiling is the share of deals that can be won with every card known. Run solves each deal and
          lets every player try it, on all the cores of this device.
        </p>
        {earlier && (
          <Button
            label={`Back to the last run: ${earlier.range}`}
            icon="undo"
            onClick={() => amend({ deals: earlier.deals, players: earlier.players })}
          />
        )}
      </div>
      <PlayersKey names={players} />
    </div>
  );
}

export function CompareView() {
  const deals = dealsField.value ?? DEFAULT_DEALS;
  const players = playersField.value === undefined ? DEFAULT_PLAYERS : playersIn(playersField.value);
  const { value: chosen, fault: rulesFault } = chosenRules.value;
  const range = check(() => describeRange(parseRange(deals, game.value))).value;
  const [fault, setFault] = useState<string>();
  useLayoutEffect(() => setFault(undefined), [deals, playersField.value, chosen]);
  useEffect(loadCharts, []);
  const asked = latest.value;

  const submit = (event: Event) => {
    event.preventDefault();
    if (!chosen) return;
    const { rules, scoring } = chosen;
    const { fault } = check(() => {
      const source = parseRange(deals, rules.game);
      const run = new ComparisonRun(source, rules, chooseContest({ players, scoring }));
      replaceRun({ run, range: describeRange(source), deals, players: players.join() });
    });
    setFault(fault?.problem);
  };
  const offered = [...new Set([...DEFAULT_PLAYERS, ...PLAYER_NAMES, ...players])];
  const toggle = (toggled: string, on: boolean) =>
    amend({ players: offered.filter((name) => (name === toggled ? on : players.includes(name))).join() });

  return (
    <>
      <form class="panel stack" aria-label="Comparison" onSubmit={submit}>
        <h2>Deals and players</h2>
        <div class="row">
          <input
            type="text"
            class="grow"
            value={deals}
            aria-label="Range of deals"
            aria-describedby={fault ? 'compare-fault' : 'compare-range'}
            autocapitalize="off"
            spellcheck={false}
            onInput={(event) => amend({ deals: event.currentTarget.value })}
          />
          <Button type="submit" label="Run" icon="play" look="primary" disabled={!chosen} />
        </div>
        <p id="compare-range" class="muted">
          {range ?? 'A range such as 1-5000, or how many deals'}.
        </p>
        <Fault id="compare-fault">{fault}</Fault>
        <fieldset class="lineup" aria-label="Players">
          {offered.map((name) => (
            <Checkbox
              key={name}
              title={describePlayer(name)}
              checked={players.includes(name)}
              onChange={(on) => toggle(name, on)}
            >
              {name}
            </Checkbox>
          ))}
        </fieldset>
      </form>
      {rulesFault ? (
        <NoAnswer fault={rulesFault} />
      ) : asked && asked.range === range && asked.players === players.join() ? (
        <CompareResults run={asked.run} range={range} />
      ) : (
        <Introduction players={offered} earlier={asked} />
      )}
    </>
  );
}
