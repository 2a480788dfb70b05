import { asGiven, eachOf, keysOf, listed, only, subset } from './compare.ts';

const codes = (errors = []) => errors.map(({ code }) => code);
const paths = (choices) => choices?.map(({ path }) => path);
// Some official cases write an issue's `data` too, which the suite says is not compared.
const codesAndIds = (issues = [], expected = []) =>
  issues.map((issue, at) => ({ ...expected[at], ...only(issue, 'code', 'id') }));
const errors = (output) => codes(output.errors);
const under = (key, project) => (output, expected) => project(output[key], expected);
const orEmpty = (...keys: string[]) => Object.fromEntries(keys.map((key) => [key, (it) => it[key] ?? []]));
const character = under(
  'character',
  keysOf((value) => value ?? null),
);

const fieldValue = listed({
  ...asGiven('value', 'base'),
  ...orEmpty('breakdown', 'tags'),
  error: ({ error }) => error && { code: error.code },
  name: ({ name }) => name ?? null,
});

const competingGroup = listed({
  ...asGiven('op', 'stackKey', 'recommended', 'applied'),
  options: under(
    'options',
    eachOf((option, expected) => (typeof expected === 'string' ? option.id : only(option, 'id', 'value'))),
  ),
});

const computeSheet = listed({
  ...asGiven('effects', 'situational'),
  ...orEmpty('standardCopies', 'activations', 'copyLimits', 'offers'),
  errors,
  values: under('values', keysOf(fieldValue)),
  valueErrors: ({ values }) => Object.keys(values).filter((field) => values[field].error),
  pending: ({ pending }) => paths(pending),
  pendingSlots: ({ pending }) => pending.map(({ slot }) => slot ?? null),
  issues: under('issues', codesAndIds),
  actions: ({ actions }) => actions.map((it) => only(it, 'action', 'entry', 'source')),
  copies: ({ copies = {} }) => copies,
  copyNames: ({ copyNames = {} }) => copyNames,
  choices: ({ choices = [] }, expected) =>
    choices.map((choice, at) => {
      const keys = ['path', 'owner', 'id', 'slot', 'min', 'max', 'picks', 'open'];
      return only(choice, ...keys, ...(expected[at]?.type === undefined ? [] : ['type']));
    }),
  competing({ competing }, expected) {
    // Some official cases write `[]` for a sheet on which nothing competes.
    if (Array.isArray(expected)) return competing;
    const byField = Object.keys(expected).map((field) => [
      field,
      competing.filter((it) => it.field === field),
    ]);
    return keysOf(eachOf(competingGroup))(Object.fromEntries(byField), expected);
  },
});

const option = listed({
  ...asGiven('option', 'eligible'),
  picked: ({ picked = false }) => picked,
  recommended: ({ recommended = false }) => recommended,
  reasons: under('reasons', codesAndIds),
});

const listOptions = listed({ ...asGiven('min', 'max'), errors, options: under('options', eachOf(option)) });

const applyChanges = listed({
  ...asGiven('ok', 'changes'),
  ...orEmpty('adjustments', 'followUps'),
  errors,
  character,
  issues: under('issues', codesAndIds),
});

const logEntry = listed({
  ...asGiven('step', 'action', 'kind', 'by', 'of', 'faces', 'option', 'choice', 'amounts', 'draw', 'index'),
  ...asGiven('participant', 'outcome', 'total', 'band', 'bandSet', 'bandValue', 'summary'),
  ...orEmpty('tallies', 'bounds'),
  items: under('items', subset),
});

const startAction = listed({
  ...asGiven('ok', 'status', 'outcome', 'proposedChanges'),
  errors,
  errorData: (output, expected) =>
    eachOf(({ data }, keys) => keysOf(subset)(data, keys))(output.errors, expected),
  log: under('log', eachOf(logEntry)),
  needs: ({ needs }, expected) =>
    needs && {
      ...only(needs, ...Object.keys(expected)),
      ...(expected.items && { items: subset(needs.items, expected.items) }),
    },
});

const report = listed({
  ...orEmpty('values'),
  errors,
  steps: ({ steps = [] }) => steps.map((it) => ({ ...only(it, 'pack', 'from', 'to'), op: it.step.op })),
  homebrew: ({ homebrew = [] }) => homebrew.map(({ path, step }) => ({ path, op: step.op })),
});

const upgrade = listed({
  ...asGiven('ok'),
  errors,
  character,
  pending: ({ pending }) => paths(pending),
  report: under('report', report),
});

const checkRelease = listed({
  ...asGiven('ok'),
  errors,
  changes: ({ changes }) => changes.map((it) => only(it, 'kind', 'id')),
});

/** A load error as an expectation lists it. */
export const loadError = listed({ ...asGiven('code', 'path'), cause: ({ data }) => data?.cause });

const loadRuleset = listed({
  ...asGiven('ok'),
  errors: (output, expected) => eachOf(loadError)(output.errors ?? [], expected),
  conflicts: ({ ruleset }) => ruleset?.conflicts,
  creation: ({ ruleset }) => ruleset?.creation,
  packs: ({ ruleset }) =>
    ruleset?.packs.map((it) => only(it, 'id', 'version', 'license', 'credit', 'notices')),
});

/** For each call: its output reduced to what an `expected.yaml` lists, in that file's form. */
export const AS_EXPECTED = {
  loadRuleset,
  computeSheet,
  listOptions,
  applyChanges,
  startAction,
  continueAction: startAction,
  upgrade,
  checkRelease,
};
