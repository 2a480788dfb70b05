import { type EngineError, getOwn, isRecord, localIdOf, qualify, type RulesIssue } from '../engine/index.ts';
import { actionKeys } from './action-text.ts';
import { type Bundle, keyOf, type TextKey } from './bundle.ts';
import { findPrompt, type NamedChoice, optionName } from './choice-text.ts';
import { ownerKeys } from './content-keys.ts';
import { type CharacterContext, entryName, sourceName } from './copy-names.ts';
import { type Arguments, type ArgumentValue } from './message.ts';
import { memberName } from './names.ts';

type Data = Readonly<Record<string, unknown>>;
type Namer = (bundle: Bundle, id: string, context: CharacterContext) => string | undefined;

/** An error or a rules issue, also one with a code from a newer engine. */
type Problem = Omit<EngineError, 'code'> & { code: string };

const asMember: Namer = (bundle, id) => (id.includes(':') ? memberName(bundle, id) : id);

/** How the IDs in a problem's data become names. None reports missing text: the ID may be what is wrong. */
const NAMERS: Readonly<Record<string, Namer>> = {
  field: asMember,
  target: asMember,
  item: asMember,
  template: asMember,
  option: asMember,
  entry: entryName,
  type: (bundle, id) => bundle.find(keyOf('types.', id, 'name')),
  action: (bundle, id) => bundle.first(actionKeys(bundle, id, 'name')),
  situational: (bundle, id) => bundle.find(keyOf('situational.', id, 'name')),
};

/** An error in words, with the errors and issues inside it. */
export function errorText(
  bundle: Bundle,
  { code, path, data = {} }: Problem,
  context: CharacterContext = {},
): string {
  const issues = Array.isArray(data.issues) ? data.issues.filter(isProblem) : [];
  const cause = causeOf(data);
  const worded = {
    ...data,
    path: path ?? data.path,
    target: data.target ?? data.field ?? data.key ?? data.param,
    cause: cause && errorText(bundle, cause, context),
    issues: issues.map((issue) => issueText(bundle, issue, context)).join(' '),
  };
  return bundle.findStandard(`errors.${code}`, named(bundle, worded, context)) ?? unknownCode(bundle, code);
}

/** A rules issue in words: its pack's, else ours. */
export function issueText(
  bundle: Bundle,
  issue: Omit<RulesIssue, 'code'> & { code: string },
  context: CharacterContext = {},
): string {
  const { code, id = '', source, data = {} } = issue;
  const own = bundle.first(packKeys(bundle, code, id), named(bundle, data, context));
  if (own !== undefined) return own;

  const choice = choiceOf(bundle, id);
  const worded = {
    ...data,
    rule: localIdOf(id).replace(/.*\//, ''),
    choice: choice && findPrompt(bundle, choice),
    option: choice && isOption(data.option) ? optionName(bundle, data.option, { choice }) : data.option,
    source: source && source.type !== 'rules' ? sourceName(bundle, source, context) : undefined,
  };
  return bundle.findStandard(`issues.${code}`, named(bundle, worded, context)) ?? unknownCode(bundle, code);
}

function packKeys(bundle: Bundle, code: string, id: string): TextKey[] {
  if (code === 'constraint-failed') return [keyOf('constraints.', id)];
  if (code === 'too-many-copies') return [keyOf('types.', id, 'copies')];
  if (code !== 'prerequisite-not-met') return [];
  const path = id.split('/');
  const suffix = `prerequisites.${path.pop()}`;
  const roots = [...keyRoots(bundle, path), ...keyRoots(bundle, path.slice(0, -2))];
  return roots.flatMap((root) => ownerKeys(bundle, root, suffix));
}

/**
 * The key roots that the owner in an issue's ID may have. The owner is content or `rules`, then a
 * choice and an option for each inline option; the ID says neither whose rules nor which choice is a slot.
 */
function keyRoots(bundle: Bundle, [first = '', ...nesting]: string[]): string[] {
  const roots = first === 'rules' ? bundle.scopeOf(undefined).map((pack) => qualify(pack, first)) : [first];
  const under = (declared: (choice: string) => string) =>
    nesting
      .map((step, index) => (index % 2 === 0 ? `.choices.${declared(step)}` : `.options.${step}`))
      .join('');
  const endings = new Set([under((choice) => choice), under((choice) => slotOf(choice)?.choice ?? choice)]);
  return [...endings].flatMap((ending) => roots.map((root) => root + ending));
}

function slotOf(id: string): NamedChoice['slot'] {
  const [, choice, number] = /^(.+?)-(-?\d+)$/.exec(id) ?? [];
  return choice === undefined ? undefined : { choice, number: Number(number) };
}

/** The choice that an issue's ID names, if it names one with a prompt. */
function choiceOf(bundle: Bundle, issueId: string): NamedChoice | undefined {
  const path = issueId.split('/');
  const id = path.pop() ?? '';
  return keyRoots(bundle, path)
    .flatMap((owner) => [
      { owner, id },
      { owner, id, slot: slotOf(id) },
    ])
    .find((choice) => findPrompt(bundle, choice) !== undefined);
}

/** A cause's data is in `detail`, or beside it; but a `name` beside an `entry` is a computed value's. */
function causeOf({ error, cause, detail, ...beside }: Data): Problem | undefined {
  if (isProblem(error)) return error;
  if (typeof cause !== 'string') return undefined;
  return { code: cause, data: isRecord(detail) ? detail : beside.entry === undefined ? beside : {} };
}

function isProblem(value: unknown): value is Problem {
  return isRecord(value) && typeof value.code === 'string';
}

function isOption(value: unknown): value is string | number {
  return typeof value === 'string' || typeof value === 'number';
}

function unknownCode(bundle: Bundle, code: string): string {
  return bundle.standard('errors.other', () => code);
}

function named(bundle: Bundle, data: Data, context: CharacterContext): Arguments {
  return (key) => {
    const value = getOwn(data, key);
    return typeof value === 'string'
      ? (getOwn(NAMERS, key)?.(bundle, value, context) ?? value)
      : argumentValue(value);
  };
}

function argumentValue(value: unknown): ArgumentValue | undefined {
  if (value === undefined || value === null) return undefined;
  if (typeof value === 'number' || typeof value === 'boolean') return value;
  const asText = (member: unknown) => (typeof member === 'string' ? member : JSON.stringify(member));
  return Array.isArray(value) ? value.map(asText) : asText(value);
}
