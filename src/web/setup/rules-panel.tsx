import { hyphenated, type InputError, type Remedy } from '../../game/input-error.js';
import { CHOICE_NAMES, CHOICES, type ChoiceName, formatChoice, GAMES } from '../../game/rules.js';
import { RULE_CARDS, ruleCardFor, TERMS } from '../../players/shrewd/rule-cards.js';
import { Button, Checkbox, Dialog, Fault, openDialog, range, Select, TextField } from '../controls.js';
import { DEFAULT_DRAW } from '../state/question.js';
import { store } from '../state/this-tab.js';

const LONGEST_MENU = 30;

const titleOf = (name: ChoiceName, option: string): string =>
  new Map(Object.entries(CHOICES[name].titles ?? {})).get(option) ?? option;

/** The value that the rule has, by choice or by default. While the rules are at fault, it may have none. */
function ruleInForce(name: ChoiceName) {
  const { rules, scoring = 'standard' } = store.chosenRules.value.value ?? {};
  const game = store.gameName.value;
  const usual = { [name]: rules && CHOICES[name].usual?.(rules), game, draw: DEFAULT_DRAW };
  return { ...usual, ...GAMES[game].fixedStock, ...rules, scoring }[name];
}

export function RuleControl({ name }: { name: ChoiceName }) {
  const { label, titles, range: ends, noLimit } = CHOICES[name];
  const { fault } = store.chosenRules.value;
  const given = store.address.value[hyphenated(name)];
  const value = ruleInForce(name);
  const text = value === undefined ? '' : formatChoice(name, value);
  const change = (text?: string) => store.changeRule(name, text);
  if (!titles && !ends)
    return (
      <Checkbox label={label} value={value === true} onChange={(on) => change(on ? 'true' : undefined)} />
    );
  const options = ends ? [noLimit ?? [], range(...ends).map(String)].flat() : Object.keys(titles ?? {});
  if (options.length > LONGEST_MENU)
    return <TextField label={label} value={given} placeholder={text} onChange={change} />;
  const game = store.gameName.value;
  const isFixed = name === 'scoring' ? game !== 'klondike' : name in (GAMES[game].fixedStock ?? {});
  return (
    <Select
      label={label}
      value={given ?? text}
      options={options}
      textOf={(option) => titleOf(name, option)}
      disabled={isFixed && !fault}
      aria-invalid={fault?.remedy?.option === name}
      onChange={change}
    />
  );
}

/** The rules that shrewd follows in the chosen game, for a person to follow too. */
function HowToWin() {
  const card = store.rules.value ? ruleCardFor(store.rules.value) : RULE_CARDS.drawOne;
  return (
    <Dialog title={`How to win more often: ${card.title}`}>
      <p>{card.opening}</p>
      {Object.entries(card.rules).map(([name, words], index) => (
        <p>
          <strong>{`${index + 1}. ${name}.`}</strong> {words}
        </p>
      ))}
      <p>{card.ties}</p>
      <p class="muted">{TERMS}</p>
      <p class="muted">To watch these rules at work, choose shrewd in the Players view.</p>
    </Dialog>
  );
}

const setGoal = (goal?: string) => store.visit({ goal });

export function RulesPanel() {
  return (
    <section class="panel rules stack" aria-label="Rules">
      <h2>Rules</h2>
      <div class="pairs">
        {[...new Set<ChoiceName>(['game', 'scoring', ...CHOICE_NAMES])].map((name) => (
          <RuleControl name={name} />
        ))}
      </div>
      {['solve', 'play'].includes(store.view.value) && (
        <TextField
          label="Goal, if not the win"
          value={store.address.value.goal}
          placeholder="KC or cards=20 or score=450"
          onChange={setGoal}
        />
      )}
      <Button label="How to win more often" onClick={() => openDialog(<HowToWin />)} />
    </section>
  );
}

/** A button where one change is all that will do, and else the rule's own control. */
function RuleRemedy({ name, values }: { name: ChoiceName; values: Remedy['values'] }) {
  const { label } = CHOICES[name];
  if (values === 'none') return <Button label={`Reset ${label}`} onClick={() => store.changeRule(name)} />;
  if (values?.length !== 1) return <RuleControl name={name} />;
  const only = String(values[0]);
  return (
    <Button label={`Set ${label} to ${titleOf(name, only)}`} onClick={() => store.changeRule(name, only)} />
  );
}

/** What is wrong with the user's input, and the control that puts it right if that is a rule's. */
export function Refusal({ id, fault }: { id?: string; fault?: InputError }) {
  if (!fault) return null;
  const name = CHOICE_NAMES.find((name) => name === fault.remedy?.option);
  return (
    <div class="refusal row">
      <Fault id={id}>{fault.problem}</Fault>
      {name && <RuleRemedy name={name} values={fault.remedy?.values} />}
      {fault.remedy?.option === 'goal' && <Button label="Drop the goal" onClick={() => setGoal()} />}
    </div>
  );
}

/** Stands in for a view while the deal or the rules are at fault. */
export const NoAnswer = ({ fault }: { fault?: InputError }) => (
  <div class="view notice stack">
    <p>There is nothing to show until this is put right.</p>
    <Refusal fault={fault} />
  </div>
);
