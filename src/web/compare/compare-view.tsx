import { useLayoutEffect, useState } from 'preact/hooks';
import { parseDealName } from '../../deals/deal-name.js';
import { countDeals, type DealSource, distinctDeals } from '../../deals/deal-source.js';
import type { GameName } from '../../game/rules.js';
import { DEFAULT_PLAYERS } from '../../players/player.js';
import { chooseContest } from '../../studies/compare/contest.js';
import { Button, Checkbox, Entry } from '../controls.js';
import { NoAnswer } from '../setup/rules-panel.js';
import { pickFields, playersIn, RULE_FIELDS } from '../state/address.js';
import type { KeptGame } from '../state/kept-games.js';
import { check, dealNameIn, playersFor, tidyName } from '../state/question.js';
import { store } from '../state/this-tab.js';
import { EndFairPlay } from '../views/verdict-panel.js';
import {
  CompareResults,
  describePlayer,
  describeRange,
  Key,
  latestRun,
  runComparison,
  stopper,
} from './run.js';

/** Reads a range as people write one. A bare `1000` is the first thousand, and `deal 15` is that one alone. */
function parseRange(text: string, game: GameName): DealSource {
  const name = tidyName(text);
  const isCount = /^0*[1-9]\d*$/.test(name) && /^\s*\d/.test(text);
  return { game, parts: [parseDealName(isCount ? `1-${name}` : name, game)] };
}

/** The fair games whose verdicts the totals of these deals might give away. */
const fairGamesAmong = (deals: DealSource): KeptGame[] =>
  store.keptGames.value.filter(({ fair, address }) => {
    const own = fair && check(() => parseDealName(dealNameIn(address))).value;
    // A deal that is among them already adds none.
    return own && countDeals(distinctDeals({ ...deals, parts: [...deals.parts, own] })) === countDeals(deals);
  });

/** Stands in for a result until there is one for the deals and players in the form. */
function Introduction({ players }: { players: string[] }) {
  const earlier = latestRun.value;
  const goBack = () => store.visit({ ...pickFields({}, RULE_FIELDS), ...earlier?.fields, moves: undefined });
  return (
    <div class="view stack">
      <div class="notice stack">
        <h2>How near the ceiling do players come?</h2>
        <p>
          The ceiling is the share of deals that can be won with every card known. Run solves each deal and
          lets every player try it, on all the cores of this device.
        </p>
        {earlier && <Button label={`Back to the last run: ${earlier.range}`} icon="undo" onClick={goBack} />}
      </div>
      <Key names={players} />
    </div>
  );
}

export function CompareView() {
  const { deals = '1-1000', players: list = DEFAULT_PLAYERS.join() } = store.address.value;
  const players = playersIn(list);
  const fields = { ...pickFields(store.address.value, RULE_FIELDS), deals, players: list };
  const { value: chosen, fault: rulesFault } = store.chosenRules.value;
  const { value: source, fault: rangeFault } = check(() => parseRange(deals, store.gameName.value));
  const spoiled = source ? fairGamesAmong(source) : [];
  const offered = [...new Set([...DEFAULT_PLAYERS, ...playersFor(chosen?.rules), ...players])];
  const [fault, setFault] = useState<string>();
  useLayoutEffect(() => setFault(undefined), [deals, list, chosen]);

  const start = () => {
    if (!chosen || !source) return setFault(rangeFault?.problem);
    const { value: contest, fault } = check(() => chooseContest({ players, scoring: chosen.scoring }));
    if (contest) runComparison(source, chosen.rules, contest, fields);
    setFault(fault?.problem);
  };
  const playerSwitch = (own: string) => {
    const toggle = (on: boolean) =>
      store.amend({ players: offered.filter((name) => (name === own ? on : players.includes(name))).join() });
    return (
      <Checkbox label={own} title={describePlayer(own)} value={players.includes(own)} onChange={toggle} />
    );
  };

  function results() {
    const run = latestRun.value;
    if (rulesFault) return <NoAnswer fault={rulesFault} />;
    // While it runs it stays in view, with its Stop button, whatever the form says.
    if (run && stopper.value) return <CompareResults run={run} />;
    if (spoiled.length > 0) {
      const names = spoiled.map(({ address }) => `deal ${dealNameIn(address)}`).join(' and ');
      const warning = `You are playing ${names} fairly, and the totals of these deals may give a verdict away.`;
      return <EndFairPlay class="view notice" games={spoiled} warning={warning} />;
    }
    if (run && JSON.stringify(run.fields) === JSON.stringify(fields)) return <CompareResults run={run} />;
    return <Introduction players={offered} />;
  }

  return (
    <>
      <section class="panel stack" aria-label="Comparison">
        <h2>Deals and players</h2>
        <Entry
          label="Range of deals"
          value={deals}
          hint={`${source ? describeRange(source) : 'A range such as 1-5000, or how many deals'}.`}
          fault={fault}
          action={{ label: 'Run', icon: 'play', disabled: !chosen || spoiled.length > 0, onClick: start }}
          onChange={(deals) => store.amend({ deals })}
        />
        <fieldset class="lineup" aria-label="Players">
          {offered.map(playerSwitch)}
        </fieldset>
      </section>
      {results()}
    </>
  );
}
