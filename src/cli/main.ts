import { readdirSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { badOption, InputError } from '../game/input-error.js';
import { RELEASE } from '../runs/release.js';
import { setUp } from './options.js';
import { complain, EXIT, inCommandWords, print, watchOutput } from './output.js';

const COMMANDS = new URL('./commands/', import.meta.url);
/** The commands that most users come for lead the help. The others follow by name. */
const LEADING = ['solve', 'estimate', 'compare', 'review', 'hint', 'coach', 'play'];

const EXAMPLES = `
Examples:
  klondike solve 2                    can deal 2 be won, and how?
  klondike estimate 1-1000 --draw 3   how many of these deals can be won?
  klondike help solve                 a command's flags`;

function commandNames(): string[] {
  const names = readdirSync(COMMANDS).flatMap((file) => /^([a-z]+)\.[jt]s$/.exec(file)?.[1] ?? []);
  return [...new Set([...LEADING.filter((name) => names.includes(name)), ...names])];
}

async function buildProgram(wanted: string | undefined): Promise<Command> {
  const { version, description } = RELEASE;
  const program = new Command('klondike')
    .description(`${description}.`)
    .version(version)
    .addHelpText('after', EXAMPLES)
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .configureOutput({ outputError: (message) => complain(message.replace(/^error: /, '')) })
    .exitOverride();
  // Loading only the command that runs keeps a cold start short.
  const names = wanted === '--version' ? [] : commandNames();
  for (const name of wanted && names.includes(wanted) ? [wanted] : names) {
    setUp(program.command(name), (await import(new URL(`${name}.js`, COMMANDS).href)).command);
  }
  return program;
}

function reportFailure(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.answered : EXIT.badInput;
  if (error instanceof InputError) {
    complain(inCommandWords(error));
    return EXIT.badInput;
  }
  complain(error instanceof Error ? error.message : String(error));
  if (process.env.KLONDIKE_DEBUG) console.error(error);
  return EXIT.failed;
}

watchOutput();
try {
  const args = process.argv.slice(2);
  if (/^\d/.test(args[0] ?? '')) throw badOption(`a command comes first, as in: klondike solve ${args[0]}`);
  const program = await buildProgram(args[0]);
  if (args.length === 0) print(`${program.helpInformation()}${EXAMPLES}`);
  else await program.parseAsync(args, { from: 'user' });
} catch (error) {
  process.exitCode = reportFailure(error);
}
