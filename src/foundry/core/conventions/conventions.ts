import * as v from 'valibot';
import { barFields } from '../../../display/index.ts';
import { getOwn, perRuleset, resolveReference, type Ruleset } from '../../../engine/index.ts';
import { conventionsShape, type StatedConventions, type TypedAmount } from '../../../sources/conventions.ts';
import type { UnitMeaning } from '../../../sources/conventions.ts';
import { findPack } from '../registry/index.ts';
import { guessConventions, guessUnit } from './guesses.ts';
import { chosenFor } from './settings.ts';

/** How a game is played at the table, where its packs' OCF data does not say. */
export interface Conventions {
  /** What was stated, if anything. Otherwise it is guessed from the character who rolls. */
  initiative?: StatedConventions['initiative'];
  /** None in a game without such a value. */
  health?: { field: string; max?: string; defeatedAt: NonNullable<StatedConventions['defeatedAt']> };
  damage: TypedAmount;
  healing: TypedAmount;
  /** Whether an aura's size counts squares, or the scene's units of distance. */
  auraSizes: 'squares' | 'distance';
  /** What a pack's unit of duration means. */
  unit(unit: string): UnitMeaning;
  /** Whether nobody has stated a convention, and no guess was safe. */
  isOpen(key: 'health' | 'auraSizes'): boolean;
}

/** Qualifies the IDs in a pack's conventions: the pack writes `hp` for `game:hp`. */
function qualified(stated: StatedConventions, ruleset: Ruleset, pack: string): StatedConventions {
  const resolve = (kind: 'field' | 'action', id: string) => resolveReference(ruleset, kind, id, pack) ?? id;
  const named = <Source extends object>(source?: Source): Source | undefined =>
    source && {
      ...source,
      ...('action' in source && { action: resolve('action', String(source.action)) }),
      ...('field' in source && { field: resolve('field', String(source.field)) }),
    };
  return {
    ...stated,
    initiative: named(stated.initiative),
    health: stated.health && resolve('field', stated.health),
    damage: named(stated.damage),
    healing: named(stated.healing),
  };
}

/** Each layer overrules the ones before it, key by key and unit by unit. */
function layered(layers: StatedConventions[]): StatedConventions {
  const entries = layers.flatMap((layer) => Object.entries(layer)).filter(([, value]) => value !== undefined);
  const durations = layers.flatMap((layer) => Object.entries(layer.durations ?? {}));
  return { ...Object.fromEntries(entries), durations: Object.fromEntries(durations) };
}

const guessed = perRuleset(guessConventions);

/** A game's conventions before the GM's choices: our guesses, overruled by its packs in load order. */
export function defaultConventions(ruleset: Ruleset): StatedConventions {
  const stated = ruleset.packs.flatMap((pack) => {
    const given = findPack(pack)?.conventions;
    return v.is(conventionsShape, given) ? qualified(given, ruleset, pack.id) : [];
  });
  return layered([guessed(ruleset), ...stated]);
}

function resolved(ruleset: Ruleset, stated: StatedConventions): Conventions {
  const { initiative, health: field, defeatedAt = 0, auraSizes = 'squares' } = stated;
  const max = barFields(ruleset).find((bar) => bar.field === field)?.max;
  return {
    initiative,
    health: field && getOwn(ruleset.fields, field) ? { field, max, defeatedAt } : undefined,
    damage: stated.damage ?? { tags: [] },
    healing: stated.healing ?? { tags: [] },
    auraSizes,
    unit: (unit) => getOwn(stated.durations, unit) ?? guessUnit(unit),
    isOpen: (key) => stated[key] === undefined,
  };
}

const known = new WeakMap<Ruleset, { chosen: StatedConventions; conventions: Conventions }>();

/** The conventions of a game: pass `state.ruleset`. It is the same object until the GM changes them. */
export function conventionsOf(ruleset: Ruleset): Conventions {
  const chosen = chosenFor(ruleset);
  const last = known.get(ruleset);
  if (last?.chosen === chosen) return last.conventions;
  const conventions = resolved(ruleset, layered([defaultConventions(ruleset), chosen]));
  known.set(ruleset, { chosen, conventions });
  return conventions;
}
