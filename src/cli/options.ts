import { type Command, Option } from 'commander';
import { describeValue, InputError } from '../game/input-error.js';
import { formatCount } from '../report/figures.js';
import { type Option as Declared, JOBS, type Kind, LIMITS } from '../runs/tasks/task.js';
import { DEFAULT_MAX_NODES, DEFAULT_MEMORY_MB } from '../solver/budget.js';
import { TECHNIQUE_NAMES } from '../solver/techniques.js';

function readValue(flag: string, text: string, { wanted, accepts, read }: Kind): unknown {
  const value = read ? read(text) : text;
  if (accepts(value)) return value;
  throw new InputError('bad-option', `${flag} must be ${wanted}, not ${describeValue(text)}`);
}

/** The flag for an option. The action gets its value under `name`, which is the option's name in the library. */
export function flagFor(name: string, { flag, kind, help }: Declared): Option {
  const option = Object.assign(new Option(flag, help), { attributeName: () => name });
  const { names, item } = kind;
  if (names) return option.choices(names);
  if (!option.required) return option;
  return option.argParser((text, earlier: unknown = []) =>
    item
      ? [
          ...(earlier as unknown[]),
          ...text.split(',').map((word) => readValue(`each item of ${option.long}`, word.trim(), item)),
        ]
      : readValue(`${option.long}`, text, kind),
  );
}

export function addGroup(command: Command, heading: string, options: Option[]): Command {
  for (const option of options) command.addOption(option.helpGroup(heading));
  return command;
}

const limitFlag = (name: keyof typeof LIMITS, flag: string, help: string): Option =>
  flagFor(name, { flag, kind: LIMITS[name], help });

export const memoryOption = (): Option =>
  limitFlag(
    'memoryMb',
    '--memory <mb>',
    `for all the search tables together (default: ${DEFAULT_MEMORY_MB} a thread)`,
  );

export const timeoutOption = (): Option =>
  limitFlag('timeoutSeconds', '--timeout <seconds>', 'give up on a deal after this long');

/** The action gets them as `Limits`, for `limitsFrom` to fill in the defaults. */
export function addBudgetOptions(command: Command, defaultNodes = DEFAULT_MAX_NODES): Command {
  const nodesDefault = `default: ${formatCount(defaultNodes)}, unless --timeout is given`;
  return addGroup(command, 'Search:', [
    limitFlag('maxNodes', '--max-nodes <n>', `give up on a deal after this many positions (${nodesDefault})`),
    timeoutOption(),
    memoryOption(),
    limitFlag('without', '--without <names>', `switch off techniques: ${TECHNIQUE_NAMES.join(', ')}`),
  ]);
}

export const jobsOption = (): Option =>
  flagFor('jobs', { flag: '--jobs <n>', kind: JOBS, help: 'threads to use (default: every core)' });

export interface JsonFlag {
  json?: boolean;
}
export const jsonOption = (): Option =>
  new Option('--json', 'print one JSON object per line, and nothing else');
