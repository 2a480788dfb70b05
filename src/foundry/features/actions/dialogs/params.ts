// Form controls for an action's parameters. Their types, options and bounds come from the engine.
import { viewField } from '../../../../display/index.ts';
import { getOwn, localIdOf, type ActionDescription } from '../../../../engine/index.ts';
import { localize } from '../../../core/base/index.ts';
import type { CharacterState } from '../../../core/state/index.ts';
import { controlFor, withDiceCount, type Control } from '../../../core/ui/controls.ts';
import { viewOptionsFor } from '../../../core/viewing/index.ts';
import { orWorded, type Run } from '../../cards/index.ts';

type DescribedParam = ActionDescription['params'][number];

/** The parameters that neither the caller, the content nor a formula gives. */
export const openParams = ({ params }: ActionDescription, given: Run['params']) =>
  params.filter(({ name, fixed, derived }) => !fixed && !derived && getOwn(given, name) === undefined);

/** The parameters, with a count put before any dice that lack one: the spec takes `1d6`, and not `d6`. */
export function withDiceCounts({ params }: ActionDescription, given: Run['params']): Run['params'] {
  const dice = new Set(params.filter(({ type }) => type === 'dice').map(({ name }) => name));
  const entries = Object.entries(given ?? {}).map(([name, value]) => [
    name,
    dice.has(name) && typeof value === 'string' ? withDiceCount(value) : value,
  ]);
  return given && Object.fromEntries(entries);
}

/** The range that a parameter's own bounds and those added by content leave. */
function rangeOf(param: DescribedParam): Pick<Control, 'min' | 'max'> {
  const all = [param, ...(param.addedBounds ?? [])];
  const lows = all.flatMap(({ min }) => min ?? []);
  const highs = all.flatMap(({ max }) => max ?? []);
  return {
    min: lows.length > 0 ? Math.max(...lows) : undefined,
    max: highs.length > 0 ? Math.min(...highs) : undefined,
  };
}

/** A pack writes its defaults as local IDs, and the options are qualified. */
function defaultAmongOptions({ default: written, options }: DescribedParam): DescribedParam['default'] {
  if (!options || written === undefined) return written;
  const named = (one: unknown) =>
    options.find((id) => id === one) ?? options.find((id) => localIdOf(id) === one);
  return [written].flat().flatMap((one) => named(one) ?? []);
}

function noteOn({ options }: DescribedParam, { min, max }: Pick<Control, 'min' | 'max'>): string | undefined {
  if (options?.length === 0) return localize('OCF.Rolling.NoOptions');
  if (max === undefined) return undefined;
  return min === undefined
    ? localize('OCF.Rolling.UpTo', { max })
    : localize('OCF.Rolling.Range', { min, max });
}

/** A field's name with the character's number in it, as the sheet words that: "Fight: Great (+4)". */
function rated(state: CharacterState, field: string, name: string): string {
  const tile = viewField(state.ruleset, state.file, field, state.text, viewOptionsFor(state));
  return typeof tile?.value === 'number' ? localize('OCF.Rolling.Rated', { name, value: tile.text }) : name;
}

/**
 * The control for one parameter. Its range was worked out for the default situational choices. If the form
 * can change those (`rangeMayMove`), the control has no limits, and the engine checks the value.
 */
export function paramControl(
  state: CharacterState,
  action: string,
  param: DescribedParam,
  rangeMayMove: boolean,
): Control {
  const { text } = state;
  const { name, type, addedBy, required, values, options } = param;
  const range = rangeOf(param);
  const named = {
    name,
    required,
    label: orWorded(text.param(action, name, addedBy), name),
    hint: text.paramDescription(action, name, addedBy) ?? noteOn(param, range),
  };
  if (options?.length === 0) return { ...named, required: false, kind: 'select', options: [] };
  const declared = { type, default: defaultAmongOptions(param), ...(!rangeMayMove && range) };
  return controlFor(named, declared, values ?? options ?? [], (value) => {
    const label = orWorded(text.paramValue(action, name, value, addedBy), value);
    return param.of === 'field' ? rated(state, value, label) : label;
  });
}
