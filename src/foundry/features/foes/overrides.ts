// An override brings one of a character's numbers to what the GM typed. It is an effect in the character's own homebrew
// rules that adds the difference, so spells and conditions still move the number. OCF's `set` would compete with armor.
import * as v from 'valibot';
import { computeSheet, getOwn, type Character, type Homebrew } from '../../../engine/index.ts';
import { localize, notify, Refusal } from '../../core/base/index.ts';
import { conventionsOf } from '../../core/conventions/index.ts';
import { digestOf } from '../../core/homebrew/index.ts';
import { requireState, type CharacterState } from '../../core/state/index.ts';
import { defineRequest, existing, uuidShape, type Draft } from '../../core/writer/index.ts';

const LARGEST = 999_999_999;

/** How often the amount is corrected. One step is enough unless the rules multiply or bound the number. */
const MOST_STEPS = 8;

const effectId = (field: string) => `override-${digestOf(field)}`;

/** What an override adds to a field, if it has one. */
export function overrideOf({ homebrew }: Character, field: string): number | undefined {
  const value = homebrew?.rules?.effects?.find(({ id }) => id === effectId(field))?.value;
  return typeof value === 'number' ? value : undefined;
}

/**
 * A character's homebrew with a field's override set to add `value`, or removed for `null`. Undefined if no
 * homebrew is left.
 */
function withOverride(
  homebrew: Homebrew | undefined,
  field: string,
  value: number | null,
): Homebrew | undefined {
  const id = effectId(field);
  const { rules: { effects: before = [], ...otherRules } = {}, ...rest } = homebrew ?? {};
  const effects = [
    ...before.filter((effect) => effect.id !== id),
    ...(value === null ? [] : [{ id, target: field, op: 'add' as const, value }]),
  ];
  const rules = { ...otherRules, ...(effects.length > 0 && { effects }) };
  const after = { ...rest, ...(Object.keys(rules).length > 0 && { rules }) };
  return Object.keys(after).length > 0 ? after : undefined;
}

/** A number as it is without the applied effects, which come and go. */
function lastingValue({ ruleset, inputs }: CharacterState, file: Character, field: string): number {
  const { values } = computeSheet(ruleset, { ...file, applied: [] }, inputs.competing, inputs.links);
  return Number(getOwn(values, field)?.value);
}

/**
 * The amount to add so that a field comes nearest to `wanted`. It is found by trial, since rules may multiply
 * or limit the field after the addition.
 */
function amountFor(state: CharacterState, field: string, wanted: number, isDecimal: boolean): number {
  const tryAmount = (amount: number) => {
    const homebrew = withOverride(state.file.homebrew, field, amount);
    return { amount, missing: wanted - lastingValue(state, { ...state.file, homebrew }, field) };
  };
  let last = tryAmount(0);
  let best = last;
  let slope = 1;
  for (let step = 0; step < MOST_STEPS && Math.abs(best.missing) > 0; step++) {
    const exact = last.amount + last.missing / slope;
    const next = tryAmount(isDecimal ? Number(exact.toFixed(6)) : Math.round(exact));
    slope = (last.missing - next.missing) / (next.amount - last.amount) || 1;
    if (Math.abs(next.missing) < Math.abs(best.missing)) best = next;
    last = next;
  }
  return best.amount;
}

/** An unhurt character stays unhurt when its maximum health changes, and a hurt one never has more than that. */
function draftHealth(draft: Draft, actor: Actor, before: CharacterState): void {
  const { field, max, defeatedAt } = conventionsOf(before.ruleset).health ?? {};
  if (field === undefined || !max) return;
  const { competing, links, appliers } = before.inputs;
  const after = computeSheet(before.ruleset, draft.file(actor), competing, links, appliers);
  const current = getOwn(before.file.values, field);
  const oldMax = getOwn(before.sheet.values, max)?.value;
  const newMax = getOwn(after.values, max)?.value;
  if (typeof current !== 'number' || typeof newMax !== 'number' || newMax === oldMax) return;
  const wasFull = defeatedAt !== 'max' && current === oldMax;
  if (wasFull || current > newMax) draft.change(actor, [{ type: 'set', field, value: newMax }]);
}

/** Overrides a number of an owned character, or with `null` gives it back to the rules. */
export const requestOverride = defineRequest('override', {
  payload: v.object({ actor: uuidShape, field: v.string(), value: v.nullable(v.number()) }),
  parties: ({ actor }) => ({ targets: [actor] }),
  run({ actor: uuid, field, value }, draft) {
    const actor = existing(uuid);
    const state = requireState(actor);
    const isDecimal = getOwn(state.definitions.fields, field)?.type === 'decimal';
    if (value !== null && (Math.abs(value) > LARGEST || !(isDecimal || Number.isInteger(value))))
      throw new Refusal('OCF.Foes.BadOverride', { label: state.text.field(field), value });
    const amount = value === null ? null : amountFor(state, field, value, isDecimal);
    const homebrew = withOverride(state.file.homebrew, field, amount);
    draft.change(actor, [{ type: 'setHomebrew', homebrew: homebrew ?? null }]);
    draftHealth(draft, actor, state);
  },
});

/** Overrides a number, and says so if an effect or a limit of the rules keeps it from that value. */
export async function overrideValue(actor: Actor, field: string, value: number | null): Promise<void> {
  await requestOverride({ actor: actor.uuid, field, value });
  const { sheet, text } = requireState(actor);
  const now = getOwn(sheet.values, field)?.value;
  if (value !== null && typeof now === 'number' && now !== value)
    notify('warn', localize('OCF.Foes.Limited', { label: text.field(field), value, now }));
}

/**
 * Makes an edit, and then corrects the other overrides so that their fields keep their values: a typed Armor
 * Class of 18 stays 18 when Dexterity changes.
 */
export async function keepingOverrides(actor: Actor, edited: string, edit: () => unknown): Promise<void> {
  const valueNow = (field: string) => lastingValue(requireState(actor), requireState(actor).file, field);
  const typed = (requireState(actor).file.homebrew?.rules?.effects ?? []).flatMap(({ id, target }) =>
    typeof target === 'string' && target !== edited && id === effectId(target)
      ? { field: target, value: valueNow(target) }
      : [],
  );
  await edit();
  // One overridden number may be worked out from another, so each correction is followed by a fresh look.
  for (let step = 0; step < typed.length * 2; step++) {
    const moved = typed.find(({ field, value }) => Math.abs(valueNow(field) - value) > 0);
    if (!moved) return;
    await requestOverride({ actor: actor.uuid, ...moved });
  }
}
