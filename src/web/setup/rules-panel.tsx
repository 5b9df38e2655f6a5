import { hyphenated, type InputError, type Remedy } from '../../game/input-error.js';
import {
  CHOICE_NAMES,
  CHOICES,
  type Choice,
  type ChoiceName,
  formatChoice,
  GAMES,
} from '../../game/rules.js';
import { Button, Checkbox, Fault, Select, TextField } from '../controls.js';
import { DEFAULT_DRAW } from '../state/question.js';
import { store } from '../state/this-tab.js';
import { HowToWin } from './how-to-win.js';

const LONGEST_MENU = 30;

/** None for a choice that is true or false. */
function optionsOf({ titles = {}, range: [least, most] = [1, 0], noLimit }: Choice): [string, string][] {
  const counts = Array.from({ length: most - least + 1 }, (_, index) => String(least + index));
  return [
    ...Object.entries(titles),
    ...[noLimit ?? [], counts].flat().map((text): [string, string] => [text, text]),
  ];
}

export function RuleControl({ name }: { name: ChoiceName }) {
  const { value: chosen, fault } = store.chosenRules.value;
  const game = store.gameName.value;
  const { fixedStock } = GAMES[game];
  const value = {
    [name]: chosen && CHOICES[name].usual?.(chosen.rules),
    game,
    draw: DEFAULT_DRAW,
    ...fixedStock,
    ...chosen?.rules,
    scoring: chosen?.scoring ?? 'standard',
  }[name];
  const options = optionsOf(CHOICES[name]);
  if (options.length === 0) {
    return (
      <Checkbox checked={value === true} onChange={(on) => store.changeRule(name, on ? 'true' : undefined)}>
        {CHOICES[name].label}
      </Checkbox>
    );
  }
  if (options.length > LONGEST_MENU) {
    const { label } = CHOICES[name];
    const given = store.address.value[hyphenated(name)];
    return (
      <TextField
        label={label}
        value={given}
        placeholder={String(value ?? '')}
        onChange={(text) => store.changeRule(name, text)}
      />
    );
  }
  const isFixed = name === 'scoring' ? game !== 'klondike' : fixedStock && name in fixedStock;
  return (
    <Select
      label={CHOICES[name].label}
      options={options}
      value={store.address.value[hyphenated(name)] ?? (value === undefined ? '' : formatChoice(name, value))}
      disabled={isFixed && !fault}
      invalid={fault?.remedy?.option === name}
      onChange={(value) => store.changeRule(name, value)}
    />
  );
}

const GoalField = () => (
  <TextField
    label="Goal, if not the win"
    value={store.address.value.goal}
    placeholder="KC or cards=20 or score=450"
    onChange={(goal) => store.visit({ goal })}
  />
);

export function RulesPanel() {
  return (
    <section class="panel rules stack" aria-label="Rules">
      <h2>Rules</h2>
      <div class="pairs">
        {[...new Set<ChoiceName>(['game', 'scoring', ...CHOICE_NAMES])].map((name) => (
          <RuleControl key={name} name={name} />
        ))}
      </div>
      {['solve', 'play'].includes(store.view.value) && <GoalField />}
      <HowToWin />
    </section>
  );
}

/** A button where one change is all that will do, and else the rule's own control. */
function RuleRemedy({ name, values }: { name: ChoiceName; values: Remedy['values'] }) {
  const { label } = CHOICES[name];
  if (values === 'none') return <Button label={`Reset ${label}`} onClick={() => store.changeRule(name)} />;
  const only =
    values?.length === 1 && optionsOf(CHOICES[name]).find(([value]) => value === String(values[0]));
  if (!only) return <RuleControl name={name} />;
  return <Button label={`Set ${label} to ${only[1]}`} onClick={() => store.changeRule(name, only[0])} />;
}

/** What is wrong with the user's input, and the control that puts it right if that is a rule's. */
export function Refusal({ id, fault }: { id?: string; fault?: InputError }) {
  if (!fault) return null;
  const name = CHOICE_NAMES.find((name) => name === fault.remedy?.option);
  return (
    <div class="refusal row">
      <Fault id={id}>{fault.problem}</Fault>
      {name && <RuleRemedy name={name} values={fault.remedy?.values} />}
      {fault.remedy?.option === 'goal' && (
        <Button label="Drop the goal" onClick={() => store.visit({ goal: undefined })} />
      )}
    </div>
  );
}

/** Stands in for a view while the deal or the rules are at fault. */
export function NoAnswer({ fault }: { fault?: InputError }) {
  return (
    <div class="view notice stack">
      <p>There is nothing to show until this is put right.</p>
      <Refusal fault={fault} />
    </div>
  );
}
