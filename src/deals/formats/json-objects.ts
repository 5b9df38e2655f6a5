import { type ErrorCode, InputError } from '../../game/input-error.js';
import { type Line, withoutComment } from './lines.js';

const MAX_NESTING = 16;
const TOKEN = /"(?:[^"\\]|\\.){0,2000}"?|[{}[\]]/g;

export const opensJson = ({ raw }: Line): boolean => /^\s*(?:\[\s*)?(?:\{(?!\w)|$)/.test(raw);

/** The text of one object, and the line where it opens. */
interface JsonText {
  line: number;
  text: string;
}

/**
 * Cuts out the objects that open on `lines[start]`, alone or in a list, so that each stands or falls by itself.
 * Gives the index of the line after them. A piece of an object between others is passed on too, to be refused.
 */
export function cutJsonObjects(lines: Line[], start: number, found: (object: JsonText) => void): number {
  let open: JsonText | undefined;
  let depth = 0;
  let index = start;
  do {
    const { number, raw, above } = lines[index++];
    if (open) open.text += above ?? '';
    let from = 0;
    const checkOutside = (text: string): void => {
      if (/\d|":/.test(text)) found({ line: number, text });
    };
    for (const { 0: token, index: at } of raw.matchAll(TOKEN)) {
      if (token === '{' && depth++ === 0) {
        checkOutside(raw.slice(from, at));
        [open, from] = [{ line: number, text: '' }, at];
      } else if (token === '}' && open && --depth === 0) {
        found({ line: open.line, text: open.text + raw.slice(from, at + 1) });
        [open, from] = [undefined, at + 1];
      }
    }
    if (open) open.text += `${raw.slice(from)}\n`;
    else checkOutside(withoutComment(raw.slice(from)));
    // An object that is cut short ends where the next one opens a line, and so takes no good deal with it.
  } while (open && index < lines.length && !lines[index].raw.startsWith('{'));
  if (open) found(open);
  return index;
}

/** The fields of a line of JSON, of which a plain value has none. Undefined if the line is not JSON. */
export function jsonFields(line: string): Record<string, unknown> | undefined {
  try {
    return Object(JSON.parse(line));
  } catch {
    return undefined;
  }
}

export function parseJson(text: string, code: ErrorCode = 'bad-deal'): unknown {
  let depth = 0;
  for (const [token] of text.matchAll(TOKEN)) {
    if (token[0] !== '"') depth += '{['.includes(token) ? 1 : -1;
    if (depth > MAX_NESTING) throw new InputError(code, `the JSON is nested more than ${MAX_NESTING} deep`);
  }
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(code, `bad JSON: ${(error as Error).message.replace(/[\s\p{C}]+/gu, ' ')}`);
  }
}
