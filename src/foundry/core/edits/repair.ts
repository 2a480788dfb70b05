import { localize, Refusal } from '../base/index.ts';
import { findDamage, placeOfDamage, type Damage, type Difference } from '../mapping/index.ts';
import { describeDamage, sourceOf } from '../state/index.ts';
import { prompt } from '../ui/prompt.ts';
import { operationsFor, write } from '../writer/operations.ts';
import { resultOf } from '../writer/outcomes.ts';

function dropping(damage: readonly Damage[]): Difference {
  const update = (parts: readonly Damage[]) =>
    Object.fromEntries(parts.map(({ key, blank }) => [`system.${key}`, blank]));
  const partsOf = (documentName: Damage['documentName']) =>
    damage.filter((one) => one.documentName === documentName);
  function embedded(parts: readonly Damage[]) {
    const ids = [...new Set(parts.flatMap(({ id }) => id ?? []))];
    const lost = ids.filter((id) => parts.some((one) => one.id === id && one.blank === undefined));
    const kept = ids.filter((id) => !lost.includes(id));
    const updates = kept.map((_id) => ({ _id, ...update(parts.filter(({ id }) => id === _id)) }));
    return { create: [], update: updates, delete: lost };
  }
  return {
    actor: update(partsOf('Actor')),
    items: embedded(partsOf('Item')),
    effects: embedded(partsOf('ActiveEffect')),
  };
}

/** Drops the listed parts that are still damaged. No tab writes to a damaged actor, so this needs no claim on it. */
async function drop(actor: Actor, places: ReadonlySet<string>): Promise<void> {
  const damage = findDamage(sourceOf(actor)).damage.filter((one) => places.has(placeOfDamage(one)));
  resultOf(await write(operationsFor(actor, dropping(damage))));
}

/** Lists an actor's damaged parts, and drops them if the user agrees. What a token inherits is mended on its base. */
export async function offerRepair(actor: Actor): Promise<void> {
  const source = sourceOf(actor);
  const { damage } = findDamage(source);
  if (damage.length === 0) throw new Refusal('OCF.Damage.NoneFound');
  const places = new Set(damage.map(placeOfDamage));
  const parts = damage.map((one) => ({
    text: describeDamage(source, one),
    isWhole: one.blank === undefined,
  }));
  await prompt({
    title: `${actor.name}: ${localize('OCF.Damage.Repair')}`,
    template: 'sheet/repair',
    context: { parts },
    confirm: localize('OCF.Damage.Drop'),
    width: 480,
    async read() {
      const base = actor.token?.baseActor;
      if (base?.isOwner) await drop(base, places);
      await drop(actor, places);
    },
  });
}
