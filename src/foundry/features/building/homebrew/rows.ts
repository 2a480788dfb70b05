// An item's effects as lines of the editor of changes, and back.
import {
  itemsOfType,
  sameJson,
  type Effect,
  type LoadedContentType,
  type Ruleset,
} from '../../../../engine/index.ts';
import { localize } from '../../../core/base/index.ts';
import { modifierAt, requireEffects, type Row, type Target } from '../../effects/index.ts';

/** Whom a change is for: the item's holder, only the rolls that the item makes, or whoever the item is applied to. */
type Reach = 'holder' | 'own' | 'applied';

const isFromSelf = ({ target }: Effect) =>
  typeof target === 'object' && 'rolls' in target && target.from === 'self';
const reachOf = (effect: Effect): Reach =>
  effect.scope === 'applied' ? 'applied' : isFromSelf(effect) ? 'own' : 'holder';

/** What a line can be for. Where most effects of the type's items are applied ones, as with spells, that comes first. */
export function reachesFor(ruleset: Ruleset, type: LoadedContentType, isCondition: boolean) {
  const effects = itemsOfType(ruleset, type.id).flatMap((item) => item.effects ?? []);
  const isMostlyApplied = effects.filter(({ scope }) => scope === 'applied').length > effects.length / 2;
  const held: Reach[] = type.actions?.length ? ['holder', 'own'] : ['holder'];
  const reaches: Reach[] = isCondition
    ? ['applied']
    : isMostlyApplied
      ? ['applied', ...held]
      : [...held, 'applied'];
  return reaches.map((value) => ({
    value,
    label: localize(`OCF.Homebrew.Reaches.${value}`),
    onlyRolls: value === 'own',
  }));
}

function withoutFrom(effect: Effect): Effect {
  const { target } = effect;
  if (reachOf(effect) !== 'own' || typeof target !== 'object' || !('rolls' in target)) return effect;
  const { from: _, ...rolls } = target;
  return { ...effect, target: rolls } as Effect;
}

/** The lines for some effects. */
export function rowsOf(effects: readonly Effect[], targets: readonly Target[]): Row[] {
  const [original] = effects;
  if (!original) return [];
  const { modifier, count = 1 } = modifierAt(effects.slice(0, 2).map(withoutFrom), targets) ?? {};
  return [{ modifier, original, reach: reachOf(original) }, ...rowsOf(effects.slice(count), targets)];
}

/**
 * The keys that an edited line keeps from its original effect. It keeps all of them if its operation and target are the
 * same, only `when`, `stackKey` and `duration` if those changed, and none if it is now for someone else.
 */
function keptOf(
  original: Effect | undefined,
  made: Effect,
  reach: string | undefined,
): Partial<Effect> | undefined {
  if (!original || reachOf(original) !== reach) return undefined;
  const { target, op, value, ...rest } = withoutFrom(original);
  const { when, stackKey, duration } = rest;
  return op === made.op && sameJson(target, made.target) ? rest : { when, stackKey, duration };
}

/** The effects of some lines. For an item that can be equipped, those on its holder work only while it is equipped. */
export function effectsFrom(
  rows: readonly Row[],
  targets: readonly Target[],
  { equippable }: LoadedContentType,
): Effect[] {
  return rows.flatMap(({ modifier, original, reach }) => {
    if (!modifier) return original ?? [];
    return requireEffects(modifier, targets).map((made) => {
      const usual =
        reach === 'applied'
          ? { scope: 'applied' }
          : reach === 'holder' && equippable && { when: 'self.equipped' };
      const aim = reach === 'own' && { target: { rolls: [modifier.roll], from: 'self' } };
      return {
        ...made,
        ...aim,
        ...(reach === 'applied' && usual),
        ...(keptOf(original, made, reach) ?? usual),
      } as Effect;
    });
  });
}
