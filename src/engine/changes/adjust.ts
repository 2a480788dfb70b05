import { plainValue } from '../../formula/index.ts';
import type { ChangeOf } from '../shapes/index.ts';
import { Copy } from '../sheet/index.ts';
import type { Batch } from './batch.ts';
import { amountFor } from './checks.ts';
import { FaceSupply } from './faces.ts';
import { inputField } from './fields.ts';
import { amountAfter, countedEffects, type IncomingEffect } from './incoming.ts';
import { Routing } from './routing.ts';
import type { Snapshot } from './snapshot.ts';
import { changeState, copyState } from './state.ts';

/** Applies an effect's `then` to its own copy. Its formulas read the character as it was before the adjust. */
function applyThen(batch: Batch, before: Snapshot, { effect, roots, entry, source }: IncomingEffect): void {
  for (const change of effect.then ?? []) {
    const copy = entry === undefined ? undefined : batch.snapshot.holder(entry);
    if (!(copy instanceof Copy)) return;
    const formula = change.type === 'setState' ? change.value : change.by;
    const operand = plainValue(before.evaluate(formula, effect.pack, roots));
    const value = changeState(batch, copyState(batch, copy), change, operand);
    batch.adjustments.push({ entry: copy.id, key: change.key, value, source });
  }
}

/** Takes an amount through incoming-change effects and routes it. Gives the change with the faces that it used. */
export function adjust(batch: Batch, change: ChangeOf<'adjust'>): ChangeOf<'adjust'> {
  const field = inputField(batch, change.field);
  const requested = amountFor(field.id, field.type, change.by);
  const before = batch.snapshot;
  const effects = countedEffects(before, change);
  const supply = new FaceSupply(change.faces, batch.options.dice);
  const { counted, rolled } = supply.rollFor(effects);
  const taken = amountAfter(counted, requested, field, batch.ruleset.rules.settings);
  const details = { requested, taken, ...(rolled.length > 0 && { rolled }) };
  new Routing(batch).route(field, taken, { reason: 'requested', ...details }, change.tags ?? []);
  for (const effect of counted) applyThen(batch, before, effect);
  return supply.used.length > 0 ? { ...change, faces: supply.used } : change;
}
