import { readdirSync, readFileSync } from 'node:fs';
import { type ESTree, parseSync, Visitor } from 'vite';

/** The English of a call of `t` or `msg`, and where its literal stands in the code. */
export interface MessageUse {
  readonly english: string;
  readonly start: number;
  readonly end: number;
}

const SOURCE = 'src';
const MARKERS = ['t', 'msg'];
const MAY_HOLD_MESSAGES = /\b(t|msg)\(/;

/** The messages in a file of TypeScript. Throws if the file translates one as it loads, before any language has. */
export function messagesIn(path: string, code: string): MessageUse[] {
  if (!MAY_HOLD_MESSAGES.test(code)) return [];
  const uses: MessageUse[] = [];
  let depth = 0;
  const enter = (): void => void depth++;
  const leave = (): void => void depth--;
  const visitCall = ({ callee, arguments: [first] }: ESTree.CallExpression): void => {
    if (callee.type !== 'Identifier' || !MARKERS.includes(callee.name) || !first) return;
    const { start, end } = first;
    const fault = (cause: string): Error => new Error(`${path}: ${code.slice(start, end)} ${cause}.`);
    if (callee.name === 't' && depth === 0) throw fault('is translated as the module loads; use msg');
    if (first.type === 'Literal') uses.push({ english: String(first.value), start, end });
    else if (holdsBareText(first)) throw fault('is not one plain string; give each its own call');
  };
  new Visitor({
    CallExpression: visitCall,
    FunctionDeclaration: enter,
    'FunctionDeclaration:exit': leave,
    FunctionExpression: enter,
    'FunctionExpression:exit': leave,
    ArrowFunctionExpression: enter,
    'ArrowFunctionExpression:exit': leave,
  }).visit(parseSync(path, code).program);
  return uses;
}

/** The English of every message in the source, once each, in the order of the files. */
export function allMessages(): string[] {
  const uses = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.tsx?$/.test(path))
    .sort()
    .flatMap((path) => messagesIn(path, readFileSync(`${SOURCE}/${path}`, 'utf8')));
  return [...new Set(uses.map(({ english }) => english))];
}

function holdsBareText(node: ESTree.Argument): boolean {
  if (node.type === 'ConditionalExpression') return [node.consequent, node.alternate].some(holdsBareText);
  return node.type === 'Literal' || node.type === 'TemplateLiteral';
}
