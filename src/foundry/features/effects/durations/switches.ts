// A switch is a true-or-false field or state key that turns on one of a character's own effects, such as
// `rage.active`. If that effect has a duration, the switch gets a timer and is turned off when it runs out.
import {
  Copy,
  formulaTree,
  getOwn,
  perRuleset,
  resolveReference,
  type Activation,
  type Change,
  type Character,
  type Formula,
  type Ruleset,
} from '../../../../engine/index.ts';
import type { Tree } from '../../../../formula/index.ts';
import type { Declared } from '../../../core/durations/declared.ts';
import { endingOfLongest, measured } from '../../../core/durations/defaults.ts';
import type { Switch } from '../../../core/durations/index.ts';
import type { CharacterState } from '../../../core/state/index.ts';

/**
 * Names such as `attuned` or `prepared` say that an item can be used, not that it is in use, so they get no
 * timer.
 */
const NOT_A_SWITCH = /equip|attun|invest|prepar/i;

/**
 * Whether a game has any effect of a character's own with a duration. Most have none, and then no sheet is
 * computed.
 */
const timedSwitches = perRuleset(({ content, contentTypes, rules }) => ({
  exist: [rules, ...Object.values(contentTypes), ...Object.values(content)].some(({ effects }) =>
    effects?.some(({ duration, scope }) => duration && scope !== 'applied'),
  ),
}));

/** The names that a condition needs to be true: `a` and `b.c` of `a && b.c && !d`. */
function namesNeededBy(tree: Tree): string[][] {
  if (tree.type === 'name') return [tree.path];
  if (tree.type !== 'binary') return [];
  if (tree.op === '==' && tree.right.type === 'bool' && tree.right.value) return namesNeededBy(tree.left);
  return tree.op === '&&' ? [...namesNeededBy(tree.left), ...namesNeededBy(tree.right)] : [];
}

const savedState = ({ features = [], inventory = [] }: Character, entry?: string) =>
  [...features, ...inventory].find(({ id }) => id === entry)?.state;

/** Whether a switch is on. Only a saved value counts: what is true by default was never switched on. */
export const isOn = (file: Character, { field, entry, key = '' }: Switch) =>
  (field === undefined ? getOwn(savedState(file, entry), key) : getOwn(file.values, field)) === true;

/** The change that turns a switch off. */
export const switchingOff = ({ field, entry = '', key = '' }: Switch): Change =>
  field === undefined ? { type: 'setState', entry, key, value: false } : { type: 'set', field, value: false };

const nameOf = ({ field, entry, key }: Switch) => field ?? `${entry} ${key}`;

function switchesIn(
  ruleset: Ruleset,
  { holder }: Activation,
  { formula, pack }: { formula?: Formula; pack: string },
): Switch[] {
  if (typeof formula !== 'string') return [];
  const entry = holder instanceof Copy ? holder.id : undefined;
  return namesNeededBy(formulaTree(ruleset, formula)).flatMap((path): Switch[] => {
    if (NOT_A_SWITCH.test(path.join('.'))) return [];
    if (path[0] === 'self') return entry !== undefined && path.length === 2 ? [{ entry, key: path[1] }] : [];
    const field = resolveReference(ruleset, 'field', path.join('.'), pack);
    return field !== undefined && getOwn(ruleset.fields, field)?.input ? [{ field, entry }] : [];
  });
}

/** The switches that are on and have no timer yet, each with a function that starts one. */
export function untimedSwitches(
  actor: Actor,
  state: CharacterState,
  timed: readonly Switch[],
): (() => Switch)[] {
  const { definitions, file } = state;
  const evaluation = timedSwitches(definitions).exist ? state.evaluation : undefined;
  const found = (evaluation?.instances.all ?? []).flatMap(
    ({ effect: { duration, when, pack }, activation, roots }) => {
      if (!duration || activation.scope === 'applied') return [];
      const conditions = [
        { formula: when, pack },
        ...(activation.effectsWhen ? [activation.effectsWhen] : []),
      ];
      const candidates = conditions.flatMap((condition) => switchesIn(definitions, activation, condition));
      // Of `rage.active && self.frenzied`, the copy's own state is the switch.
      const place = candidates.find(({ key }) => key !== undefined) ?? candidates[0];
      const declared: Declared = { ...duration, pack };
      const isNew = place && isOn(file, place) && !timed.some((other) => nameOf(other) === nameOf(place));
      return isNew
        ? [{ place, measure: () => measured(declared, state, () => ({ evaluation, roots })) }]
        : [];
    },
  );
  const between = { source: actor.uuid, target: actor.uuid };
  return [...Map.groupBy(found, ({ place }) => nameOf(place)).values()].map((group) => () => ({
    ...group[0]?.place,
    ending: endingOfLongest(
      group.map(({ measure }) => measure()),
      between,
    ),
  }));
}
