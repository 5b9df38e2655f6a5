import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { subset } from 'semver';
import { expect, test } from 'vitest';
import { textOf } from './support/result-files.js';

const atRoot = (name) => textOf(fileURLToPath(new URL(`../${name}`, import.meta.url)));
const { engines, version } = JSON.parse(atRoot('package.json'));

test('every locked package runs on every Node that the package promises', () => {
  const { packages } = JSON.parse(atRoot('package-lock.json'));
  const unfit = Object.keys(packages).filter(
    (name) => !subset(engines.node, packages[name].engines?.node ?? '*'),
  );
  expect(unfit).toEqual([]);
});

test('the citation is for this version', () => {
  expect(atRoot('CITATION.cff')).toContain(`\nversion: ${version}\n`);
});

test('the scripts in bench/ import only what the sources export', async () => {
  const scripts = readdirSync('bench').flatMap((name) =>
    name.endsWith('.ts') ? atRoot(`bench/${name}`) : [],
  );
  for (const [, list, path] of scripts
    .join('')
    .matchAll(/^import \{([^}]*)\} from '(\.\.\/src\/.*)\.js'/gm)) {
    const names = list.split(',').flatMap((name) => /^\s*(?!type )(\w+)/.exec(name)?.[1] ?? []);
    expect(Object.keys(await import(`${path}.ts`)), path).toEqual(expect.arrayContaining(names));
  }
});
