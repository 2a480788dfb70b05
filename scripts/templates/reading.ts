import Handlebars from 'handlebars';
import ts from 'typescript';

/** Foundry's helpers that our templates use. Their arguments are checked, and their results are not. */
const HELPERS = ['and', 'checked', 'disabled', 'eq', 'localize', 'ne', 'not', 'or'];

const { Null, Undefined, BooleanLiteral, Object: ObjectType, Intersection } = ts.TypeFlags;

/** The types that a value may have, one for each member of a union. Empty after a mistake, which is reported once. */
type Value = readonly ts.Type[];

/** What a place in a template can refer to. */
interface Scope {
  /** `this` first, then `..`, and so on out to `@root`. */
  contexts: Value[];
  /** The block parameters, and loop variables such as `@index`. */
  variables: Record<string, Value>;
}

type Call = hbs.AST.MustacheStatement | hbs.AST.SubExpression;

/** What reading a template needs, and where its findings go. */
export interface Surroundings {
  checker: ts.TypeChecker;
  /** The context type of each partial, by the name that it is included with. */
  partials: ReadonlyMap<string, ts.Type>;
  isPartial: boolean;
  onRead(field: ts.Symbol): void;
  onProblem(line: number, message: string): void;
}

/** A type's alternatives, without `null` and `undefined`: Handlebars reads through those without failing. */
const membersOf = (type: ts.Type): Value =>
  (type.isUnion() ? type.types : [type]).filter(({ flags }) => !(flags & (Null | Undefined)));

/** Follows one template through its blocks, and looks up each path in the type of the context at that place. */
class TemplateReader {
  private readonly checker: ts.TypeChecker;

  constructor(private readonly around: Surroundings) {
    this.checker = around.checker;
  }

  program(program: hbs.AST.Program | undefined, scope: Scope): void {
    for (const node of program?.body ?? []) {
      if (node.type === 'MustacheStatement') this.#print(node as hbs.AST.MustacheStatement, scope);
      else if (node.type === 'BlockStatement') this.#block(node as hbs.AST.BlockStatement, scope);
      else if (node.type === 'PartialStatement') this.#partial(node as hbs.AST.PartialStatement, scope);
      else if (node.type !== 'ContentStatement' && node.type !== 'CommentStatement')
        this.#report(node, `The check does not know a ${node.type}.`);
    }
  }

  #report(node: hbs.AST.Node, message: string): Value {
    this.around.onProblem(node.loc.start.line, message);
    return [];
  }

  #print(node: hbs.AST.MustacheStatement, scope: Scope): void {
    const { original } = node.path as hbs.AST.PathExpression;
    if (node.params.length > 0 || node.hash) this.#call(node, scope);
    else if (HELPERS.includes(original))
      this.#report(node, `"${original}" calls the helper of that name. Write "this.${original}".`);
    else if (this.#value(node.path, scope).some((type) => this.#isRecord(type)))
      this.#report(node, `"${original}" is an object, and cannot be printed.`);
  }

  #isRecord(type: ts.Type): boolean {
    return Boolean(type.flags & (ObjectType | Intersection)) && !this.checker.isArrayLikeType(type);
  }

  #call(node: Call, scope: Scope): Value {
    const { original: name } = node.path as hbs.AST.PathExpression;
    if (!HELPERS.includes(name)) return this.#report(node, `The check does not know the helper "${name}".`);
    const [left = [], right = []] = node.params.map((param) => this.#value(param, scope));
    for (const { value } of node.hash?.pairs ?? []) this.#value(value, scope);
    const [word] = right;
    if ((name === 'eq' || name === 'ne') && left.length > 0 && word?.isStringLiteral() && right.length === 1)
      if (!this.#fits(word, left)) this.#report(node, `What is compared is never "${word.value}".`);
    return [name === 'localize' ? this.checker.getStringType() : this.checker.getTrueType()];
  }

  #fits(type: ts.Type, wanted: Value): boolean {
    return wanted.some((other) => this.checker.isTypeAssignableTo(type, other));
  }

  #value(node: hbs.AST.Expression, scope: Scope): Value {
    const { checker } = this;
    if (node.type === 'PathExpression') return this.#path(node as hbs.AST.PathExpression, scope);
    if (node.type === 'SubExpression') return this.#call(node as hbs.AST.SubExpression, scope);
    if (node.type === 'StringLiteral')
      return [checker.getStringLiteralType((node as hbs.AST.StringLiteral).value)];
    if (node.type === 'NumberLiteral') return [checker.getNumberType()];
    return node.type === 'BooleanLiteral' ? membersOf(checker.getBooleanType()) : [];
  }

  #path(node: hbs.AST.PathExpression, { contexts, variables }: Scope): Value {
    const { original, parts, depth, data } = node;
    // `this.name` and `../name` never mean a block parameter.
    const [first = ''] = original.split(/[./]/);
    const isVariable = data || Object.hasOwn(variables, first);
    const start = isVariable ? variables[first] : contexts[depth];
    if (!start) return this.#report(node, `"${original}" refers to nothing here.`);
    let value = start;
    for (const name of parts.slice(isVariable ? 1 : 0)) {
      if (value.length === 0) break;
      const fields = value.flatMap((type) => this.#fieldOf(type, name) ?? []);
      if (fields.length === 0) return this.#report(node, `"${original}": there is no field "${name}".`);
      for (const field of fields) this.around.onRead(field);
      value = fields.flatMap((field) => membersOf(this.checker.getTypeOfSymbol(field)));
    }
    return [...new Set(value)];
  }

  #fieldOf(type: ts.Type, name: string): ts.Symbol | undefined {
    return this.checker.getPropertyOfType(this.checker.getApparentType(type), name);
  }

  #block(node: hbs.AST.BlockStatement, scope: Scope): void {
    const name = node.path.original;
    const [param] = node.params;
    const value = param ? this.#value(param, scope) : [];
    if (name === 'if' || name === 'unless') this.program(node.program, scope);
    else if (name === 'with') this.#enter(node.program, scope, value);
    else if (name === 'each') this.#each(node, scope, value);
    else this.#report(node, `The check does not know the block "${name}".`);
    this.program(node.inverse, scope);
  }

  #each(node: hbs.AST.BlockStatement, scope: Scope, value: Value): void {
    const { checker } = this;
    const lists = value.filter((type) => checker.isArrayLikeType(type));
    if (lists.length === 0 && value.length > 0)
      this.#report(node, '#each is given something that is not a list.');
    const items = lists.flatMap((list) => list.getNumberIndexType() ?? []).flatMap(membersOf);
    const index = [checker.getNumberType()];
    const flag = membersOf(checker.getBooleanType());
    const variables = { ...scope.variables, '@index': index, '@first': flag, '@last': flag };
    this.#enter(node.program, { ...scope, variables }, items, index);
  }

  /** Reads the inside of a block that has a context of its own. `params` are what `as |item index|` names. */
  #enter(program: hbs.AST.Program, scope: Scope, ...params: [context: Value, ...Value[]]): void {
    const named = (program.blockParams ?? []).map((name, at) => [name, params[at] ?? []]);
    const variables = { ...scope.variables, ...Object.fromEntries(named) };
    this.program(program, { contexts: [params[0], ...scope.contexts], variables });
  }

  /** A partial is read on its own, with its declared type. Here, what it is given must fit that type. */
  #partial(node: hbs.AST.PartialStatement, scope: Scope): void {
    const { original: name } = node.name as hbs.AST.PathExpression;
    const declared = this.around.partials.get(name);
    if (!declared) return void this.#report(node, `There is no partial "${name}".`);
    const [param] = node.params;
    const context = param ? this.#value(param, scope) : (scope.contexts[0] ?? []);
    const hash = new Map(node.hash?.pairs.map(({ key, value }) => [key, this.#value(value, scope)]));
    for (const key of hash.keys())
      if (!membersOf(declared).some((type) => this.#fieldOf(type, key)))
        this.#report(node, `${name} takes no "${key}".`);
    // A context such as `Control | false` is included inside an #if.
    for (const given of context.filter(({ flags }) => !(flags & BooleanLiteral))) {
      const tries = membersOf(declared).map((wanted) => this.#unmet(wanted, given, hash));
      const [closest = []] = tries.sort((a, b) => a.length - b.length);
      for (const field of closest)
        this.#report(node, `${name} needs "${field}", which is missing or of another type.`);
    }
  }

  /** The fields that a partial wants, and that are missing or of another type in its context and hash arguments. */
  #unmet(wanted: ts.Type, given: ts.Type, hash: ReadonlyMap<string, Value>): string[] {
    const typesOf = (field: ts.Symbol) => membersOf(this.checker.getTypeOfSymbol(field));
    const isMet = (field: ts.Symbol) => {
      const own = hash.has(field.name) ? undefined : this.#fieldOf(given, field.name);
      if (own) this.around.onRead(own);
      const value = own ? typesOf(own) : hash.get(field.name);
      if (!value) return Boolean(field.flags & ts.SymbolFlags.Optional);
      return value.every((type) => this.#fits(type, typesOf(field)));
    };
    return wanted.getProperties().flatMap((field) => (isMet(field) ? [] : field.name));
  }
}

/** Reports each field that a template reads, and each mismatch between the template and its context type. */
export function readTemplate(source: string, context: ts.Type, around: Surroundings): void {
  const root = membersOf(context);
  // In a partial, `@root` is the context of whichever template includes it, so it has no one type.
  const variables: Scope['variables'] = around.isPartial ? {} : { '@root': root };
  new TemplateReader(around).program(Handlebars.parse(source), { contexts: [root], variables });
}
