// An app's bundler for Node moves our code, but not the files that threads and weights are loaded from.

const NOT_FOUND =
  'klondike-ceiling cannot find its own files from this bundle: keep the package external, and install it beside the bundle';

/** A `require` that resolves as the installed package would, wherever this code now is. */
export function requireInstalled(): NodeJS.Require {
  // Not imported, since webpack would rewrite its calls.
  const { createRequire } = process.getBuiltinModule('node:module');
  // A CommonJS bundle has no import.meta, and webpack fixes that to the machine that made the bundle.
  for (const here of [import.meta.url, typeof __filename === 'string' ? __filename : '']) {
    try {
      return createRequire(createRequire(here).resolve('klondike-ceiling/package.json'));
    } catch {}
  }
  throw new Error(NOT_FOUND);
}
