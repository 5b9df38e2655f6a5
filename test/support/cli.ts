import { spawn, spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { jsonLines, scratchFolder } from './result-files.js';

export { jsonLines, scratchFolder };

export const BIN = fileURLToPath(new URL('../../bin/klondike.js', import.meta.url));

type Args = string | string[];
const commandLine = (args: Args) => [
  BIN,
  ...(typeof args === 'string' ? args.split(' ').filter(Boolean) : args),
];
const env = { ...process.env, NO_COLOR: '1' };

/** Runs the built command to its end. A string of arguments is split at its spaces. */
export function klondike(args: Args, options: { input?: string | Buffer; cwd?: string } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, commandLine(args), {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    env,
    ...options,
  });
  return { status, stdout, stderr };
}

/** Runs it with `--json`, expects an answer, and gives the objects that it printed. */
export function klondikeJson(args: Args, options?: Parameters<typeof klondike>[1]) {
  const { status, stdout, stderr } = klondike([...commandLine(args).slice(1), '--json'], options);
  expect(status, stderr).toBe(0);
  return jsonLines(stdout);
}

/** Expects exit 2 with one line on standard error, and gives that line. */
export function refusal(args: Args, options?: Parameters<typeof klondike>[1]) {
  const { status, stderr } = klondike(args, options);
  expect(status, stderr).toBe(2);
  expect(stderr).toMatch(/^klondike: .+\n$/);
  return stderr.trim();
}

/** Starts it in the background. It is killed when the test ends. */
export function startKlondike(args: Args, variables = {}) {
  const child = spawn(process.execPath, commandLine(args), { env: { ...env, ...variables } });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => {
    output.stdout += text;
  });
  child.stderr.setEncoding('utf8').on('data', (text) => {
    output.stderr += text;
  });
  const ended = new Promise<{ status: number | null; signal: string | null } & typeof output>((resolve) =>
    child.on('close', (status, signal) => resolve({ status, signal, ...output })),
  );
  onTestFinished(() => void child.kill('SIGKILL'));
  return { child, output, ended };
}
