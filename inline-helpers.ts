// V8 inlines only so much into one function, and the searches use that up on helpers of a line or two, such as those
// of `card-sets.ts`. It then calls the rest for real. So the build writes them out in place.
import type { Plugin } from 'rolldown';
import { parseAst } from 'rolldown/parseAst';

// biome-ignore lint/suspicious/noExplicitAny: a walk over nodes of every kind
type Node = { type: string; start: number; end: number } & Record<string, any>;

const childrenOf = (node: Node): Node[] =>
  Object.values(node)
    .flat()
    .filter((value) => typeof value?.type === 'string')
    .sort((a, b) => a.start - b.start);
const allNodes = (node: Node): Node[] => [node, ...childrenOf(node).flatMap(allNodes)];
const namesIn = (node: Node): string[] => allNodes(node).flatMap(({ name }) => name ?? []);

/** Every name that the statement may declare, and so hide from a helper. */
const declaredIn = (statement: Node): string[] =>
  allNodes(statement)
    .flatMap(({ id, param, params = [] }) => [id, param, ...params].filter(Boolean))
    .flatMap(namesIn);

/** A constant whose value is an arrow of arithmetic alone, with every outer name that it needs. */
interface Helper {
  params: string[];
  body: Node;
  needs: string[];
}

function findHelpers(program: Node): Map<string, Helper> {
  const helpers = new Map<string, Helper>();
  const isArithmetic = (node: Node): boolean =>
    node.type === 'CallExpression'
      ? (helpers.has(node.callee.name) || node.callee.object?.name === 'Math') &&
        node.arguments.every(isArithmetic)
      : /^(Literal|Identifier|(Binary|Unary)Expression)$/.test(node.type) &&
        childrenOf(node).every(isArithmetic);
  for (const { kind, declarations } of program.body) {
    const { id, init } = kind === 'const' ? declarations[0] : ({} as Node);
    if (init?.type !== 'ArrowFunctionExpression' || init.async || !isArithmetic(init.body)) continue;
    const params = init.params.map(({ name }: Node) => name);
    const outer = namesIn(init.body).filter((name) => !params.includes(name));
    const needs = [id.name, ...outer.flatMap((name) => helpers.get(name)?.needs ?? name)];
    if (params.every(Boolean)) helpers.set(id.name, { params, body: init.body, needs });
  }
  return helpers;
}

/** `f(a, b)` becomes `($0 = a, $1 = b, …)`, so each argument is still worked out once, and in order. */
export function inlined(code: string): string {
  const program = parseAst(code) as Node;
  const helpers = findHelpers(program);
  let hidden = new Set<string>();
  const fits = ({ params, needs }: Helper, given: Node[]): boolean =>
    given.length === params.length &&
    given.every(({ type }) => type !== 'SpreadElement') &&
    !needs.some((name) => hidden.has(name));

  /** `temps` are those of the function whose body is being written, and `args` stand for a helper's parameters. */
  function write(node: Node, temps?: string[], args?: Map<string, string>): string {
    if (node.type === 'Identifier') return args?.get(node.name) ?? node.name;
    const helper = node.type === 'CallExpression' ? helpers.get(node.callee.name) : undefined;
    if (helper && temps && fits(helper, node.arguments)) {
      const own = new Map(helper.params.map((name) => [name, `$${temps.push(`$${temps.length}`) - 1}`]));
      const sets = [...own.values()].map(
        (temp, at) => `${temp} = ${write(node.arguments[at], temps, args)}, `,
      );
      return `(${sets.join('')}${write(helper.body, temps, own)})`;
    }
    let [text, at] = ['', node.start];
    for (const child of childrenOf(node)) {
      // In `{ name }`, the key and the value are the same text.
      if (child.start < at) continue;
      if (node === program) hidden = new Set(declaredIn(child));
      text += code.slice(at, child.start);
      if (!/Function|Class/.test(node.type)) text += write(child, temps, args);
      else text += child.type === 'BlockStatement' ? writeBody(child) : write(child);
      at = child.end;
    }
    return text + code.slice(at, node.end);
  }

  function writeBody(body: Node): string {
    const temps: string[] = [];
    const text = write(body, temps);
    return temps.length === 0 ? text : `{ var ${temps.join(', ')};${text.slice(1)}`;
  }

  return code.slice(0, program.start) + write(program);
}

export const inlineHelpers: Plugin = {
  name: 'inline-helpers',
  renderChunk: (code, { name }) => (name === 'core' ? inlined(code) : null),
};
