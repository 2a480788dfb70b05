import {
  localIdOf,
  standardItems,
  stateDeclaration,
  type LoadedDeclaration,
  type LoadedItem,
  type Ruleset,
} from '../load/index.ts';
import { compareCodePoints, getOwn } from '../records.ts';
import type { Choice, UpgradeStep, ValueDecl } from '../shapes/index.ts';

/** Two releases of one pack, each loaded with its dependencies. */
export interface Releases {
  pack: string;
  previous: Ruleset;
  next: Ruleset;
}

/** A difference between two releases. Only a change to the saved state's shape needs covering. */
interface Difference {
  id: string;
  /** Whether an upgrade step, with its IDs local to the pack, covers it. */
  isCoveredBy?: (step: UpgradeStep) => boolean;
}

type Finder = (releases: Releases) => Difference[];

/** The pack's definitions in the previous release, each with what it is in the next. */
function paired<T extends { id: string; pack: string }>(
  { pack, previous, next }: Releases,
  table: (ruleset: Ruleset) => Record<string, T>,
): [before: T, after: T | undefined][] {
  const own = Object.values(table(previous)).filter((definition) => definition.pack === pack);
  return own.map((definition) => [definition, getOwn(table(next), definition.id)]);
}

function remaining<T>(pairs: [T, T | undefined][]): [T, T][] {
  return pairs.filter((pair): pair is [T, T] => pair[1] !== undefined);
}

function removed<T>(pairs: [T, T | undefined][]): T[] {
  return pairs.flatMap(([before, after]) => (after ? [] : [before]));
}

const items = (releases: Releases) => paired(releases, ({ content }) => content);
const fields = (releases: Releases) => paired(releases, (ruleset) => ruleset.fields);
const types = (releases: Releases) => paired(releases, ({ contentTypes }) => contentTypes);

/** Whether a step's local or qualified ID, or its lack of one, names this definition or none. */
const names = (written: string | undefined, id: string | undefined) =>
  written === id || (id !== undefined && written === localIdOf(id));

const removesContent = (step: UpgradeStep, id: string) => step.op === 'removeContent' && names(step.id, id);
const removesField = (step: UpgradeStep, id: string) => step.op === 'removeField' && names(step.field, id);

function losesValues(before: Pick<ValueDecl, 'values'>, after: Pick<ValueDecl, 'values'>): boolean {
  return before.values?.some((value) => !after.values?.includes(value)) ?? false;
}

const contentRemoved: Finder = (releases) =>
  removed(items(releases)).map(({ id }) => ({
    id,
    isCoveredBy: (step) => removesContent(step, id) || (step.op === 'renameContent' && names(step.from, id)),
  }));

const contentTypeChanged: Finder = (releases) =>
  remaining(items(releases))
    .filter(([before, after]) => before.type !== after.type)
    .map(([{ id }]) => ({ id, isCoveredBy: (step) => removesContent(step, id) }));

const inputRemoved: Finder = (releases) =>
  fields(releases)
    .filter(([before, after]) => before.input && !after?.input)
    .map(([{ id }]) => ({
      id,
      isCoveredBy: (step) => removesField(step, id) || (step.op === 'renameField' && names(step.from, id)),
    }));

const inputTypeChanged: Finder = (releases) =>
  remaining(fields(releases))
    .filter(([before, after]) => before.input && after.input)
    .filter(([before, after]) => before.type !== after.type || losesValues(before, after))
    .map(([{ id }]) => ({
      id,
      isCoveredBy: (step) => removesField(step, id) || (step.op === 'mapValues' && names(step.field, id)),
    }));

function lostState(
  before: Pick<LoadedItem, 'id' | 'state'>,
  declared: (key: string) => LoadedDeclaration | undefined,
  holders: readonly string[],
): Difference[] {
  return Object.entries(before.state ?? {})
    .filter(([key, { type }]) => declared(key)?.type !== type)
    .map(([key]) => ({
      id: `${before.id}/${key}`,
      isCoveredBy: ({ op, from, type }) =>
        op === 'renameState' &&
        from === key &&
        (type === undefined || holders.some((holder) => names(type, holder))),
    }));
}

const stateRemoved: Finder = (releases) => [
  ...remaining(types(releases)).flatMap(([before, after]) =>
    lostState(before, (key) => getOwn(after.state, key), [before.id]),
  ),
  ...remaining(items(releases)).flatMap(([before, after]) => {
    const holders = [before, ...(before.appliesTo ?? [])].map(({ type }) => type);
    return lostState(before, (key) => stateDeclaration(releases.next, after, key), holders);
  }),
];

/** A choice, or one slot of it, as picks are saved under it. */
interface SavedChoice {
  id: string;
  choice: Choice;
  /** Whether a step's `owner`, and the choice ID that it gives, name this. */
  isNamed(step: UpgradeStep, name: string | undefined): boolean;
}

function savedChoices(choices: readonly Choice[] = [], prefix: string, owner?: string): SavedChoice[] {
  return choices.flatMap((choice) =>
    (choice.slots?.map((slot) => `${choice.id}-${slot}`) ?? [choice.id]).map((key) => ({
      id: prefix + key,
      choice,
      isNamed: (step, name) => names(step.owner, owner) && (name === key || name === choice.id),
    })),
  );
}

/** The choices of the rules and of the items in both releases, by change ID. */
function choicesOf(releases: Releases, side: 'previous' | 'next'): Map<string, SavedChoice> {
  const { pack } = releases;
  const ofRules = releases[side].rules.choices.filter((choice) => choice.pack === pack);
  const owners = remaining(items(releases)).map(([before, after]) => (side === 'next' ? after : before));
  const ofItems = owners.flatMap(({ id, choices }) => savedChoices(choices, `${id}/`, id));
  return new Map([...savedChoices(ofRules, `${pack}:`), ...ofItems].map((saved) => [saved.id, saved]));
}

function onlyIn(releases: Releases, side: 'previous' | 'next'): SavedChoice[] {
  const others = choicesOf(releases, side === 'next' ? 'previous' : 'next');
  return [...choicesOf(releases, side).values()].filter(({ id }) => !others.has(id));
}

const choiceRemoved: Finder = (releases) =>
  onlyIn(releases, 'previous').map(({ id, isNamed }) => ({
    id,
    isCoveredBy: (step) => step.op === 'renameChoice' && isNamed(step, step.from),
  }));

const choiceAdded: Finder = (releases) =>
  onlyIn(releases, 'next')
    .filter(({ choice }) => choice.required !== false)
    .map(({ id, isNamed }) => ({
      id,
      isCoveredBy: (step) =>
        (step.op === 'requireChoice' && isNamed(step, step.choice)) ||
        (step.op === 'renameChoice' && isNamed(step, step.to)),
    }));

function writtenOptions({ from }: Choice): string[] | undefined {
  if ('options' in from) return from.options.map(({ id }) => id);
  return 'values' in from && Array.isArray(from.values) ? from.values.map(String) : undefined;
}

const optionRemoved: Finder = (releases) => {
  const nextChoices = choicesOf(releases, 'next');
  return [...choicesOf(releases, 'previous').values()].flatMap(({ id, choice, isNamed }) => {
    const after = nextChoices.get(id);
    const kept = after && writtenOptions(after.choice);
    const lost = (kept && writtenOptions(choice)?.filter((option) => !kept.includes(option))) ?? [];
    return lost.map((option) => ({
      id: `${id}/${option}`,
      isCoveredBy: (step) => step.op === 'renameOption' && isNamed(step, step.choice) && step.from === option,
    }));
  });
};

const standardCopyAdded: Finder = (releases) => {
  const [was, is] = [standardItems(releases.previous), standardItems(releases.next)];
  return remaining(items(releases))
    .filter(([{ id, type }, after]) => type === after.type && is.has(id) && !was.has(id))
    .map(([{ id }]) => ({ id, isCoveredBy: (step) => step.op === 'adoptStandard' && names(step.item, id) }));
};

function itemFields(differs: (before: ValueDecl, after: ValueDecl | undefined) => boolean): Finder {
  return (releases) =>
    remaining(types(releases)).flatMap(([before, after]) =>
      Object.entries(before.fields ?? {})
        .filter(([name, declaration]) => differs(declaration, getOwn(after.fields, name)))
        .map(([name]) => ({ id: `${before.id}/${name}` })),
    );
}

const isSameKind = (before: ValueDecl, after: ValueDecl | undefined): after is ValueDecl =>
  before.type === after?.type && before.of === after.of;

const tagRemoved: Finder = ({ pack, previous, next }) => {
  const declared = new Set(getOwn(next.rules.tags, pack));
  const written = previous.sources.find(({ manifest }) => manifest.id === pack)?.rules?.tags ?? [];
  return written.filter((tag) => !declared.has(tag)).map((tag) => ({ id: `${pack}:${tag}` }));
};

/** The kinds of change, in the order that they are listed: to the saved state's shape, then to the interface. */
const FINDERS = [
  ['content-removed', contentRemoved],
  ['content-type-changed', contentTypeChanged],
  ['field-removed', inputRemoved],
  ['field-type-changed', inputTypeChanged],
  ['state-removed', stateRemoved],
  ['choice-removed', choiceRemoved],
  ['option-removed', optionRemoved],
  ['choice-added', choiceAdded],
  ['standard-copy-added', standardCopyAdded],
  ['field-removed', (releases) => removed(fields(releases)).filter(({ input }) => !input)],
  ['content-type-removed', (releases) => removed(types(releases))],
  ['item-field-removed', itemFields((before, after) => !isSameKind(before, after))],
  [
    'item-field-values-removed',
    itemFields((before, after) => isSameKind(before, after) && losesValues(before, after)),
  ],
  ['tag-removed', tagRemoved],
  ['action-removed', (releases) => removed(paired(releases, ({ rules }) => rules.actions))],
] as const satisfies readonly (readonly [string, Finder])[];

export type ReleaseChangeKind = (typeof FINDERS)[number][0];

/** Every shape and interface change between two releases, by kind and then by ID. */
export function releaseChanges(releases: Releases): (Difference & { kind: ReleaseChangeKind })[] {
  return FINDERS.flatMap(([kind, find]: readonly [ReleaseChangeKind, Finder]) =>
    find(releases)
      .map(({ id, isCoveredBy }) => ({ kind, id, isCoveredBy }))
      .sort((a, b) => compareCodePoints(a.id, b.id)),
  );
}
