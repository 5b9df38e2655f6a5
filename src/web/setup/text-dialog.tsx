import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { InputError } from '../../game/input-error.js';
import { Button, Dialog } from '../controls.js';
import { check } from '../state/question.js';
import { store } from '../state/this-tab.js';
import { Refusal } from './rules-panel.js';

const MAX_BYTES = 2 ** 20;
const TOO_LARGE = new InputError('too-large', 'it is larger than 1 MB, the most that the page reads');

interface TextDialogProps {
  title: string;
  /** What the field takes. */
  label: string;
  placeholder: string;
  /** The caller keeps it, so that it outlives the dialog. */
  text: string;
  onInput: (text: string) => void;
  dropped?: File;
  /** An `InputError` that it throws is shown beside the field. */
  onSubmit: (text: string) => void;
  /** What else the text is read by. A change of one, or of the rules, may have put a fault right. */
  options?: unknown;
  children?: ComponentChildren;
}

/** Takes text that is typed, pasted or read from a file. */
export function TextDialog({ title, label, placeholder, text, dropped, ...props }: TextDialogProps) {
  const [fault, setFault] = useState<InputError>();
  /** Text that stands from an earlier visit, or that Open has had, gives way to a paste unless it is edited first. */
  const isOld = useRef(true);
  const chooser = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => setFault(undefined), [store.chosenRules.value, props.options]);

  const submit = (text: string) => {
    isOld.current = true;
    return text.length > MAX_BYTES ? TOO_LARGE : check(() => props.onSubmit(text)).fault;
  };
  const load = async (file: File | undefined) => {
    if (!file) return;
    if (file.size > MAX_BYTES) return setFault(TOO_LARGE.at(file.name));
    const text = await file.text().catch(() => undefined);
    if (text === undefined) return setFault(new InputError('bad-file', 'it cannot be read').at(file.name));
    props.onInput(text);
    setFault(submit(text)?.at(file.name));
  };
  useLayoutEffect(() => void load(dropped), [dropped]);

  return (
    <Dialog title={title}>
      <label for="pasted" class="muted">
        {label}
      </label>
      <textarea
        id="pasted"
        rows={10}
        value={text}
        placeholder={placeholder}
        aria-invalid={fault !== undefined}
        aria-describedby="pasted-fault"
        autofocus
        spellcheck={false}
        onPaste={(event) => isOld.current && event.currentTarget.select()}
        onInput={(event) => {
          isOld.current = false;
          props.onInput(event.currentTarget.value);
          setFault(undefined);
        }}
      />
      <Refusal id="pasted-fault" fault={fault} />
      {props.children}
      <footer class="line">
        <input
          ref={chooser}
          type="file"
          hidden
          onChange={({ currentTarget }) => {
            load(currentTarget.files?.[0]);
            // Or choosing the same file again, once it is mended, would do nothing.
            currentTarget.value = '';
          }}
        />
        <Button label="Choose a file" icon="file" onClick={() => chooser.current?.click()} />
        <Button label="Open" look="primary" onClick={() => setFault(submit(text))} />
      </footer>
    </Dialog>
  );
}
