/** Programs may depend on these, so one is never renamed. docs/library.md says what each means. */
export type ErrorCode =
  | 'bad-card'
  | 'bad-deal'
  | 'bad-move'
  | 'bad-option'
  | 'bad-player'
  | 'bad-file'
  | 'bad-certificate'
  | 'illegal-move'
  | 'missing-option'
  | 'conflicting-options'
  | 'unseen-cards'
  | 'too-large';

/** The option that puts a fault right, by its name in the library. */
export interface Remedy {
  option: string;
  /** The values that would do, or `none` if the option must be left out. */
  values?: readonly (string | number)[] | 'none';
}

/** `name` is the option as its user knows it, such as a flag of the command. */
export function describeRemedy({ values }: Remedy, name: string): string {
  if (values === 'none') return `leave out ${name}`;
  if (!values) return `set ${name}`;
  return `set ${name} to ${new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(values.map(String))}`;
}

/**
 * A fault in what the user gave us. `problem` is one line that names the cause and the place, and no option:
 * the command, the library and the page each offer the `remedy` in their own way.
 */
export class InputError extends Error {
  override readonly name = 'InputError';

  constructor(
    readonly code: ErrorCode,
    readonly problem: string,
    readonly remedy?: Remedy,
  ) {
    super(remedy ? `${problem}: ${describeRemedy(remedy, remedy.option)}` : problem);
  }

  /** The same fault, with a file or a line named before it. */
  at(place: string): InputError {
    return new InputError(this.code, `${place}: ${this.problem}`, this.remedy);
  }
}

export const badOption = (problem: string): InputError => new InputError('bad-option', problem);
export const badFile = (problem: string): InputError => new InputError('bad-file', problem);

/** Options that cannot go together. `needless` is one that could be left out. */
export const conflict = (problem: string, needless?: string): InputError =>
  new InputError('conflicting-options', problem, needless ? { option: needless, values: 'none' } : undefined);

/** The result of the work, or the user's fault that stopped it. Any other error is thrown on. */
export function orFault<Result>(work: () => Result): Result | InputError {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** The same, for work that is done for its effect. */
export function faultOf(work: () => unknown): InputError | undefined {
  const result = orFault(work);
  return result instanceof InputError ? result : undefined;
}

/** Does the work, and names the place before any fault of the user's. */
export function atPlace<Result>(place: string, work: () => Result): Result {
  const result = orFault(work);
  if (result instanceof InputError) throw result.at(place);
  return result;
}

const LONGEST_QUOTE = 40;

/** Control characters in a user's text would break a line or drive the terminal. */
export const printable = (text: string): string => text.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, '\ufffd');

/** A user's text, made short and safe for a one-line message. */
export const quote = (text: string): string =>
  `"${printable(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text)}"`;

/** Whatever a program passed, for a message. */
export const describeValue = (value: unknown): string =>
  typeof value === 'string' ? quote(value) : Object(value) === value ? `this ${typeof value}` : String(value);

/** An option's name in the library, as a flag or a field of an address spells it: `worry-back`. */
export const hyphenated = (option: string): string =>
  option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
