import { describeRemedy, hyphenated, type InputError } from '../game/input-error.js';

/** A command sets `process.exitCode` to one of these, or throws: an `InputError` is `badInput`, any other `failed`. */
export const EXIT = { answered: 0, failed: 1, badInput: 2, unknown: 3, interrupted: 130 } as const;

/** `timeout` and `npm run` pass a signal on, so that one can arrive twice. */
const ECHO_MS = 500;

/**
 * For a run that has something to say when it is cut short: Ctrl-C aborts the signal, and a second one ends
 * the process. Without this, it ends the process at once and quietly. Only a command that never searches on
 * the main thread may ask for SIGTERM too, since a search there would keep that signal waiting.
 */
export function interruptSignal(signals: NodeJS.Signals[] = ['SIGINT']): AbortSignal {
  const controller = new AbortController();
  let firstAt: number | undefined;
  const interrupt = (): void => {
    firstAt ??= performance.now();
    if (performance.now() - firstAt > ECHO_MS) process.exit();
    process.exitCode = EXIT.interrupted;
    controller.abort();
  };
  for (const name of signals) process.on(name, interrupt);
  return controller.signal;
}

/** The flags that are not just their option's name with hyphens. */
const FLAGS: Readonly<Record<string, string | undefined>> = {
  timeoutSeconds: '--timeout',
  memoryMb: '--memory',
};

const flagOf = (option: string): string => FLAGS[option] ?? `--${hyphenated(option)}`;

/** The fault, with the flag that puts it right. */
export const inCommandWords = ({ problem, remedy }: InputError): string =>
  remedy ? `${problem}: ${describeRemedy(remedy, flagOf(remedy.option))}` : problem;
