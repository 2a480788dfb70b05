import { isRecord, sameJson, type Pin } from '../../../engine/index.ts';
import { ACTOR_SYSTEM, FORMAT } from '../mapping/index.ts';
import { pinsLoaded } from '../registry/index.ts';
import { checkCharacterFile, sourceOf } from '../state/index.ts';
import { moveBarsToValues } from './before-cleaning.ts';
import { checkComputes, checkReadable, checkUndamaged, isWhole, readEdit, systemAfter } from './checks.ts';
import { Children } from './children.ts';
import { changedPart, type Data } from './edited-system.ts';
import { isReplacement } from './operators.ts';
import { allowing, editedCharacter, reroute, writeInstead } from './reroute.ts';
import { valueChanges } from './to-changes.ts';

/**
 * Sends the changed values of an actor's update through the engine. Gives the part of the edit that Foundry still has
 * to write.
 */
async function rerouteValues(
  actor: Actor.Stored,
  edit: Data,
  file: Data,
  replacesLists: boolean,
): Promise<Data> {
  const { values, ...rest } = edit;
  const leaves = isRecord(values) ? values : {};
  const blanked = Object.entries(leaves).filter(([, text]) => text === '');
  const isWritten = await reroute(
    actor,
    ({ stored }) => valueChanges(stored.system.values, leaves),
    (state) => (replacesLists || blanked.length + Object.keys(rest).length > 0) && checkComputes(state, file),
  );
  return isWritten ? { ...rest, values: Object.fromEntries(blanked) } : edit;
}

/** Turns an outside update of an actor into changes and stored text. False vetoes the update. */
export const beforeActorUpdate = (target: Actor, changed: object, options: object) =>
  allowing(async () => {
    const actor = await editedCharacter(target, options);
    const given = readEdit(changed);
    if (!actor || (given.type ?? actor.type) !== actor.type) return;
    const whole = isWhole(options);
    const source = sourceOf(actor);
    const before = source.system as Data;
    // The model does this for an actor's own update, but does not see one of a token's delta.
    moveBarsToValues(given.system);
    const system = systemAfter(ACTOR_SYSTEM, before, given.system, { whole });
    const items = new Children('items', source.items, given.items, whole);
    const effects = new Children('effects', source.effects, given.effects, whole);
    if (!sameJson(before.packs, system.packs)) await pinsLoaded(system.packs as Pin[]);
    const isImport = (whole || isReplacement(given.system)) && 'system' in given && 'items' in given;
    const file = checkReadable(actor, { system, items: items.after, effects: effects.after }, isImport);

    let edit = changedPart(before, system);
    // The engine is not asked about an import, which is a whole other character, nor about an edit that changes the
    // packs, since the present ruleset cannot judge it.
    if (isImport || !sameJson(before.packs, system.packs)) {
      items.keepIn(changed);
      effects.keepIn(changed);
    } else {
      edit = await rerouteValues(actor, edit, file, items.replaces || effects.replaces);
      await items.writeApart(actor, changed);
      await effects.writeApart(actor, changed);
    }
    if ('system' in given) writeInstead(changed, options, actor, edit);
  });

/** Converts a new actor's `system` to the stored format. False vetoes an actor that would be damaged from the start. */
export const beforeActorCreate = (actor: Actor, data: object) =>
  allowing(async () => {
    const before = actor._source.system as Data;
    // Data from a newer version of the module may have a form that this one does not know, so it is not checked.
    if (Number(before.format) > FORMAT) return;
    const given = readEdit(data).system ?? {};
    const system = systemAfter(ACTOR_SYSTEM, before, given, { whole: true });
    actor.updateSource({ system: changedPart(before, { ...system, format: before.format }) });
    if (checkCharacterFile({ specVersion: system.specVersion })?.cause !== 'newer-spec')
      checkUndamaged(sourceOf(actor));
  });
