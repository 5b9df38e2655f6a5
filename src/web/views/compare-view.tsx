import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { parseDealName } from '../../deals/deal-name.js';
import { countDeals, type DealSource, dealAt } from '../../deals/deal-source.js';
import type { GameName } from '../../game/rules.js';
import { DEFAULT_PLAYERS } from '../../players/player.js';
import { formatCount } from '../../report/figures.js';
import { chooseContest } from '../../studies/compare/contest.js';
import { Button, Checkbox, Fault } from '../controls.js';
import { NoAnswer } from '../setup/rules-panel.js';
import { type ComparisonRun, latestRun, runComparison, stopper } from '../solver/comparison-run.js';
import { pickFields, playersIn, RULE_FIELDS } from '../state/address.js';
import { check } from '../state/checked.js';
import { tidyName } from '../state/question.js';
import { store } from '../state/this-tab.js';
import { describePlayer, Key, playersFor } from './compare-key.js';
import { CompareResults, loadCharts } from './compare-results.js';

/** Reads a range as people write one. A bare `1000` is the first thousand, and `deal 15` is that one alone. */
function parseRange(text: string, game: GameName): DealSource {
  const name = tidyName(text);
  const isCount = /^0*[1-9]\d*$/.test(name) && /^\s*\d/.test(text);
  return { game, parts: [parseDealName(isCount ? `1-${name}` : name, game)] };
}

/** `Deals 1 to 20,000`. */
function describeRange(deals: DealSource): string {
  const [first, last] = [0, countDeals(deals) - 1]
    .map((index) => dealAt(deals, index).name)
    .map((name) => (/^\d+$/.test(name) ? formatCount(Number(name)) : name));
  return first === last ? `Deal ${first}` : `Deals ${first} to ${last}`;
}

const DEFAULT_DEALS = '1-1000';

/** Stands in for a result until there is one for the deals and players in the form. */
function Introduction({ players, earlier }: { players: string[]; earlier: ComparisonRun | null }) {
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
            onClick={() =>
              store.visit({ ...pickFields({}, RULE_FIELDS), ...earlier.fields, moves: undefined })
            }
          />
        )}
      </div>
      <Key names={players} />
    </div>
  );
}

export function CompareView() {
  const { deals = DEFAULT_DEALS, players: list = DEFAULT_PLAYERS.join() } = store.address.value;
  const players = playersIn(list);
  const fields = { ...pickFields(store.address.value, RULE_FIELDS), deals, players: list };
  const { value: chosen, fault: rulesFault } = store.chosenRules.value;
  const range = check(() => describeRange(parseRange(deals, store.gameName.value))).value;
  const [fault, setFault] = useState<string>();
  useLayoutEffect(() => setFault(undefined), [deals, list, chosen]);
  useEffect(loadCharts, []);
  const run = latestRun.value;
  // While it runs it stays in view, with its Stop button, whatever the form says.
  const isShown = run && (stopper.value || JSON.stringify(run.fields) === JSON.stringify(fields));

  const submit = (event: Event) => {
    event.preventDefault();
    if (!chosen) return;
    const { rules, scoring } = chosen;
    const { fault } = check(() => {
      const source = parseRange(deals, rules.game);
      runComparison(source, rules, chooseContest({ players, scoring }), {
        fields,
        range: describeRange(source),
      });
    });
    setFault(fault?.problem);
  };
  const offered = [...new Set([...DEFAULT_PLAYERS, ...playersFor(chosen?.rules), ...players])];
  const toggle = (toggled: string, on: boolean) =>
    store.amend({
      players: offered.filter((name) => (name === toggled ? on : players.includes(name))).join(),
    });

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
            onInput={(event) => store.amend({ deals: event.currentTarget.value })}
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
      ) : isShown ? (
        <CompareResults run={run} />
      ) : (
        <Introduction players={offered} earlier={run} />
      )}
    </>
  );
}
