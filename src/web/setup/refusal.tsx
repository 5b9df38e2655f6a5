import type { InputError, Remedy } from '../../game/input-error.js';
import { Button, Fault } from '../controls.js';
import { changeRule, type RuleName } from '../state/change-rules.js';
import { RULE_CONTROLS, RuleControl } from './rule-control.js';

/** A button where one change is all that will do, and else the rule's own control. */
function RuleRemedy({ rule, values }: { rule: RuleName; values: Remedy['values'] }) {
  const { label, options } = RULE_CONTROLS[rule];
  if (values === 'none') return <Button label={`Reset ${label}`} onClick={() => changeRule(rule)} />;
  const only = values?.length === 1 && options.find(([value]) => value === String(values[0]));
  if (only) return <Button label={`Set ${label} to ${only[1]}`} onClick={() => changeRule(rule, only[0])} />;
  return <RuleControl rule={rule} />;
}

/** What is wrong with the user's input, and the control that puts it right if that is a rule's. */
export function Refusal({ id, fault }: { id?: string; fault?: InputError }) {
  if (!fault) return null;
  const { option = '', values } = fault.remedy ?? {};
  return (
    <div class="refusal row">
      <Fault id={id}>{fault.problem}</Fault>
      {Object.hasOwn(RULE_CONTROLS, option) && <RuleRemedy rule={option as RuleName} values={values} />}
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
