import { NO_CONTEXT, type ValueRecord } from '../../formula/index.ts';
import { fail } from '../errors.ts';
import {
  BoundedMap,
  formulasOf,
  perRuleset,
  remembered,
  rulesetFields,
  type LoadedEffect,
  type Ruleset,
  type RulesetField,
} from '../load/index.ts';
import type { Formula } from '../shapes/index.ts';
import type { Activation, ContentRoots } from './activation.ts';
import { choiceEffects, type KeyedEffect } from './mechanics.ts';
import { orFailure } from './reader.ts';

/** One effect of one activation, or of one pick. Its `when` has not been asked yet. */
export interface EffectInstance {
  /** Its formulas resolve in `effect.pack`. */
  effect: LoadedEffect;
  key: string;
  activation: Activation;
  source: Activation['source'];
  /** The activation's roots, and for a choice's effect `pick` and `slot`. */
  roots: ContentRoots;
  /** The field that it is on, unless it targets something else. */
  field: RulesetField | undefined;
  /** Its place in instance order. */
  index: number;
}

/** What an effect can target besides fields. */
export type TargetKind = 'rolls' | 'incoming' | 'choices' | 'steps';

const MAX_CACHED_TARGETS = 10_000;

/** Whether a formula decides some of a field's tags. */
export function hasComputedTags({ definition, tags }: RulesetField): boolean {
  return (definition.tags?.length ?? 0) > tags.length;
}

/** The condition of an effect on a set of fields. */
export function fieldFilterOf({ target }: LoadedEffect): Formula | undefined {
  return typeof target === 'object' && 'fields' in target ? target.fields.where : undefined;
}

/** Whether an effect on a set of fields reaches a field that has these tags. */
export function reachesField(
  ruleset: Ruleset,
  { effect, roots }: Pick<EffectInstance, 'effect' | 'roots'>,
  { id, type }: RulesetField,
  tags: readonly string[],
): boolean {
  const where = formulasOf(ruleset, effect.pack).compiled(fieldFilterOf(effect) ?? true);
  const bound: ValueRecord = { item: { id, type, tags }, pick: roots.pick, slot: roots.slot };
  return orFailure(() => where({ ...NO_CONTEXT, roots: bound })) === true;
}

const fieldsByFilter = perRuleset(() => new BoundedMap<string, readonly RulesetField[]>(MAX_CACHED_TARGETS));

/** The fields that a filter matches, and those whose tags only a sheet can tell. */
function fieldsReached(ruleset: Ruleset, effect: LoadedEffect, roots: ContentRoots): readonly RulesetField[] {
  const types = effect.op === 'grant' ? ['set'] : ['integer', 'decimal'];
  const key = JSON.stringify([effect.pack, types[0], fieldFilterOf(effect), roots.pick, roots.slot]);
  return remembered(fieldsByFilter(ruleset), key, () =>
    [...rulesetFields(ruleset).values()].filter(
      (field) =>
        types.includes(field.type) &&
        (hasComputedTags(field) || reachesField(ruleset, { effect, roots }, field, field.tags)),
    ),
  );
}

/** An effect with a filter has an instance for each field that it matches, on each activation. */
const MAX_INSTANCES = 300_000;

/** The effect instances of a character, in instance order. */
export class Instances {
  readonly all: EffectInstance[] = [];
  readonly #ruleset: Ruleset;
  readonly #fields: ReadonlyMap<string, RulesetField>;
  readonly #byField = new Map<RulesetField, EffectInstance[]>();

  constructor(ruleset: Ruleset, activations: readonly Activation[]) {
    this.#ruleset = ruleset;
    this.#fields = rulesetFields(ruleset);
    for (const activation of activations) if (!activation.parent) this.#visit(activation);
  }

  onField(field: RulesetField): readonly EffectInstance[] | undefined {
    return this.#byField.get(field);
  }

  /** The instances that target rolls, incoming changes, choice steps or changes steps. */
  targeting(kind: TargetKind): EffectInstance[] {
    return this.all.filter(({ effect: { target } }) => typeof target === 'object' && kind in target);
  }

  #visit(activation: Activation): void {
    this.#addAll(activation.mechanics.effects, activation, activation.roots);
    for (const reached of activation.reached) this.#visit(reached);
    for (const { definition, roots, followed } of activation.choices) {
      for (const {
        pick: { option },
        activation: picked,
      } of followed) {
        if (definition.effects) {
          this.#addAll(choiceEffects(definition), activation, {
            pick: { id: String(option), value: option },
            ...roots,
          });
        }
        if (picked) this.#visit(picked);
      }
    }
  }

  #addAll(effects: readonly KeyedEffect[], activation: Activation, roots: ContentRoots): void {
    for (const keyed of effects) {
      const { target } = keyed.effect;
      if (typeof target === 'string') this.#add(keyed, activation, roots, this.#fields.get(target));
      else if (!('fields' in target)) this.#add(keyed, activation, roots, undefined);
      else
        for (const field of fieldsReached(this.#ruleset, keyed.effect, roots))
          this.#add(keyed, activation, roots, field);
    }
  }

  #add(
    { effect, key }: KeyedEffect,
    activation: Activation,
    roots: ContentRoots,
    field: RulesetField | undefined,
  ): void {
    const instance = {
      effect,
      key,
      activation,
      source: activation.source,
      roots,
      field,
      index: this.all.length,
    };
    if (this.all.push(instance) > MAX_INSTANCES)
      fail('safety-limit-exceeded', { limit: 'effectInstances', max: MAX_INSTANCES });
    if (field) remembered(this.#byField, field, () => []).push(instance);
  }
}

/** The ID by which an app picks an instance among competing options. */
export function optionIdOf({ source, key, effect, field }: EffectInstance): string {
  return field && typeof effect.target === 'object'
    ? `${source.id}#${key}@${field.id}`
    : `${source.id}#${key}`;
}
