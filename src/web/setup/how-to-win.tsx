import { useState } from 'preact/hooks';
import { RULE_CARDS, ruleCardFor, TERMS } from '../../players/shrewd/rule-cards.js';
import { Button, Dialog } from '../controls.js';
import { store } from '../state/this-tab.js';

/** The rules that shrewd follows in the chosen game, for a person to follow too. */
export function HowToWin() {
  const [isOpen, setOpen] = useState(false);
  const rules = store.chosenRules.value.value?.rules;
  const card = rules ? ruleCardFor(rules) : RULE_CARDS.drawOne;
  return (
    <>
      <Button label="How to win more often" onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={`How to win more often: ${card.title}`} onClose={() => setOpen(false)}>
          <p>{card.opening}</p>
          {Object.entries(card.rules).map(([name, words], index) => (
            <p key={name}>
              <strong>{`${index + 1}. ${name}.`}</strong> {words}
            </p>
          ))}
          <p>{card.ties}</p>
          <p class="muted">{TERMS}</p>
          <p class="muted">To watch these rules at work, choose shrewd in the Players view.</p>
        </Dialog>
      )}
    </>
  );
}
