import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { TIP_PLAYERS } from '../../src/players/player.js';
import { jsonLines, klondike, klondikeJson } from '../support/cli.js';
import { copyOfRelease, releaseFolder } from '../support/release-files.js';
import { rowsOf, textOf } from '../support/result-files.js';

/** Each result file, with the command and the node budget that wrote it. */
const RUNS = [
  ['estimate.jsonl', 'estimate 1-6 greenfelt:815', 300],
  ['solve.jsonl', 'solve 1-3 --draw 3', 300],
  ['compare.jsonl', 'compare 1-6 --draw 3 --players careful --mistakes', 1000],
  ['vegas.jsonl', 'estimate 1-5 --draw 3 --scoring vegas', 3000],
  ['file-deals.jsonl', 'estimate deals.txt --draw 3', 300],
];

describe.each([
  { release: '0.1.0', benchRun: { winnable: 2, unwinnable: 1, unknown: 1, nodes: 1988 } },
  { release: '0.2.1', benchRun: { winnable: 3, unwinnable: 1, unknown: 0, nodes: 3745 } },
])('what release $release wrote', ({ release, benchRun }) => {
  const folder = releaseFolder(release);

  test.each(jsonLines(textOf(join(folder, 'printed.jsonl'))))(
    '$command prints all that it printed then',
    ({ command, input, status, printed }) => {
      // These releases' default players were those of the tips alone.
      const players = /^compare(?!.*--players)/.test(command) ? ` --players ${TIP_PLAYERS}` : '';
      const now = klondike(`${command}${players} --json`, { cwd: folder, input });
      expect(now.status, now.stderr).toBe(status);
      expect(jsonLines(now.stdout)).toMatchObject(printed);
    },
  );

  test.each(RUNS)('%s resumes, and a larger budget settles the rest', (name, command, maxNodes) => {
    const cwd = copyOfRelease(release);
    const file = join(cwd, name);
    const rows = rowsOf(file);
    const resume = `${command} --jobs 1 --out ${name}`;
    const { stderr } = klondike(`${resume} --max-nodes ${maxNodes}`, { cwd });
    expect(stderr).toContain(`${rows.length} rows found, 0 rows to go`);
    expect(rowsOf(file)).toMatchObject(rows);

    klondikeJson(resume, { cwd });
    const settled = (list) => list.filter(({ budget }) => !budget);
    expect(rowsOf(file)).toHaveLength(rows.length);
    expect(settled(rowsOf(file))).toHaveLength(rows.length);
    expect(rowsOf(file)).toEqual(
      expect.arrayContaining(settled(rows).map((row) => expect.objectContaining(row))),
    );
  });

  test.each(RUNS)('%s merges with a new run into a file that resumes', (name, command, maxNodes) => {
    const cwd = copyOfRelease(release);
    const flags = `--max-nodes ${maxNodes} --jobs 1`;
    klondike(`${command.replace(/ .*?(?= --|$)/, ' 7')} ${flags} --out new.jsonl`, { cwd });
    klondikeJson(`merge ${name} new.jsonl --out all.jsonl`, { cwd });
    const count = rowsOf(join(cwd, name)).length + rowsOf(join(cwd, 'new.jsonl')).length;
    const { stderr } = klondike(`${command} 7 ${flags} --out all.jsonl`, { cwd });
    expect(stderr).toContain(`${count} rows found, 0 rows to go`);
  });

  test('a saved bench run is compared', () => {
    const runs = klondikeJson('bench 1-4 --draw 3 --compare bench.json', { cwd: folder });
    expect(runs).toMatchObject([
      { run: 'ours', winnable: 3, unwinnable: 1 },
      { run: 'saved', ...benchRun },
    ]);
  });
});
