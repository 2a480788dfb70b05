import { type Change, type ErrorCode, getOwn, isRecord } from '../engine/index.ts';
import { type Phrasebook } from './phrasebook.ts';
import { changedKey, isKeyChange } from './changed-key.ts';
import { type CharacterContext, findCopy } from './copy-names.ts';
import { issueText } from './issue-text.ts';
import { spell } from './message.ts';
import { fieldValueName, stateKeyName, stateValueName } from './names.ts';
import { paramKeys, paramValueName } from './param-text.ts';
import {
  type Data,
  isOption,
  isProblem,
  namedData,
  type Problem,
  standardWording,
} from './problem-wording.ts';
import { strayCharacterIn } from './typeset.ts';

const asString = (value: unknown) => (typeof value === 'string' ? value : undefined);

/** For the codes that have text by their data: the variant that some data calls for. */
const VARIANTS: Partial<Record<ErrorCode, (data: Data) => string | undefined>> = {
  'out-of-range'({ min, max }) {
    if (min === undefined) return max === undefined ? undefined : 'max';
    if (max === undefined) return 'min';
    return min === max ? 'exact' : undefined;
  },
  'wrong-type': ({ values }) => (Array.isArray(values) && values.length > 0 ? 'values' : undefined),
  'invalid-option': (data) => ['param', 'field', 'target'].find((key) => data[key] !== undefined),
  'invalid-added-param': ({ reason }) => asString(reason),
  'safety-limit-exceeded': ({ limit }) => asString(limit),
};

/** What an error's value was meant for: a parameter, a field, or a state key. */
interface Target {
  label?: string;
  nameOf?: (value: string | number) => string;
}

/** The character that an error is about and, for a refused batch, its changes. */
export interface ErrorContext extends CharacterContext {
  changes?: readonly Change[];
}

/** The change that an error's path points into, as `/changes/2/value` does into the third. */
function changeAt(path: string | undefined, { changes }: ErrorContext): Change | undefined {
  return changes?.[Number(/^\/changes\/(\d+)/.exec(path ?? '')?.[1])];
}

function targetOf(book: Phrasebook, { path, data = {} }: Problem, context: ErrorContext): Target {
  const id = asString(data.param ?? data.target ?? data.field);
  const action = asString(data.action);
  if (id === undefined) return {};
  const change = changeAt(path, context);
  if (change && isKeyChange(change) && change.key === id) {
    const { name, nameOf } = changedKey(book, change, context);
    return { label: name, nameOf };
  }
  if (getOwn(book.definitions.ruleset?.fields, id))
    return { nameOf: (value) => fieldValueName(book, id, value) };
  if (action !== undefined) {
    const param = { action, param: id, addedBy: asString(data.addedBy) };
    return {
      label: book.first(paramKeys(book, param)),
      nameOf: (value) => paramValueName(book, param, value),
    };
  }
  const copy = typeof data.entry === 'string' ? findCopy(data.entry, context) : undefined;
  if (!copy) return {};
  return {
    label: stateKeyName(book, copy, id),
    nameOf: (value) => stateValueName(book, copy, id, value),
  };
}

/** An error in words, with the errors and issues inside it. */
export function errorText(book: Phrasebook, error: Problem, context: ErrorContext = {}): string {
  const { code, path, data = {} } = error;
  const issues = Array.isArray(data.issues) ? data.issues.filter(isProblem) : [];
  const cause = causeOf(data);
  const { label, nameOf = String } = targetOf(book, error, context);
  const values = Array.isArray(data.values) ? data.values.filter(isOption) : undefined;
  const worded = {
    ...data,
    path: path ?? data.path,
    target: label ?? data.target ?? data.field ?? data.key ?? data.param,
    param: data.param === undefined ? undefined : (label ?? data.param),
    values: values && book.alternatives(values.map((value) => nameOf(value))),
    // The cases of a `select` can't hold a hyphen.
    reason: typeof data.reason === 'string' ? spell(data.reason) : undefined,
    cause: cause && errorText(book, cause, context),
    issues: issues.map((issue) => issueText(book, issue, context)).join(' '),
  };
  const variant = getOwn(VARIANTS, code)?.(data);
  const wording = standardWording(book, error, { root: 'errors', variant }, namedData(book, worded, context));
  const stray = cause?.code === 'formula-syntax' ? strayCharacterIn(asString(data.formula) ?? '') : undefined;
  return stray ? `${wording} ${book.standard('formulas.stray', namedData(book, stray, context))}` : wording;
}

/** A cause's data is in `detail`, or beside it; but a `name` beside its content is a computed value's. */
function causeOf({ error, cause, detail, ...beside }: Data): Problem | undefined {
  if (isProblem(error)) return error;
  if (typeof cause !== 'string') return undefined;
  if (isRecord(detail)) return { code: cause, data: detail };
  return { code: cause, data: (beside.entry ?? beside.activation) === undefined ? beside : {} };
}
