import { type ESTree, parseSync, Visitor } from 'vite';

/** The language calls these without naming them. */
const IMPLICIT = ['constructor', 'toString', 'valueOf', 'then', 'next'];

/** The code less the methods that `isUnused` picks. */
export function withoutMethods(code: string, isUnused: (name: string) => boolean): string {
  const unused: ESTree.Span[] = [];
  const consider = (name: ESTree.Node | undefined, method: ESTree.Span): void => {
    if (name?.type === 'Identifier' && isUnused(name.name)) unused.push(method);
  };
  new Visitor({
    MethodDefinition: (method) =>
      consider(method.kind === 'method' && !method.computed ? method.key : undefined, method),
    ExpressionStatement: ({ expression }) => consider(assignedMethod(expression)?.property, expression),
  }).visit(parseSync('library.js', code).program);
  // Blanking keeps every other place, whichever method lies inside which.
  return unused.reduce(
    (rest, { start, end }) => rest.slice(0, start) + ' '.repeat(end - start) + rest.slice(end),
    code,
  );
}

/** A library's modules less each method that neither its users nor its other methods name. A bundler would keep them all. */
export function withoutUnnamedMethods(
  library: readonly string[],
  users: readonly string[],
): readonly string[] {
  const needed = [...IMPLICIT, ...users.flatMap(propertiesNamedIn)];
  const prune = (modules: readonly string[]): readonly string[] => {
    const named = new Set([...needed, ...modules.flatMap(propertiesNamedIn)]);
    const kept = modules.map((code) => withoutMethods(code, (name) => !named.has(name)));
    return kept.every((code, index) => code === modules[index]) ? kept : prune(kept);
  };
  return prune(library);
}

/** Every name by which the code could reach a property: after a dot, in a pattern, or as a string. */
function propertiesNamedIn(code: string): string[] {
  const names: string[] = [];
  const add = (node: ESTree.Node): void => void (node.type === 'Identifier' && names.push(node.name));
  const definitions = new Set<ESTree.Node | undefined>();
  new Visitor({
    ExpressionStatement: ({ expression }) => void definitions.add(assignedMethod(expression)),
    MemberExpression: (member) => void (definitions.has(member) || add(member.property)),
    Property: ({ key }) => add(key),
    Literal: ({ value }) => void names.push(String(value)),
  }).visit(parseSync('module.js', code).program);
  return names;
}

/** The left side of `this.name = function () {}`, which is how three.js writes its renderer's methods. */
function assignedMethod(expression: ESTree.Expression): ESTree.MemberExpression | undefined {
  if (expression.type !== 'AssignmentExpression' || expression.right.type !== 'FunctionExpression')
    return undefined;
  const { left } = expression;
  return left.type === 'MemberExpression' && left.object.type === 'ThisExpression' && !left.computed
    ? left
    : undefined;
}
