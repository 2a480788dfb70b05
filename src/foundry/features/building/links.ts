import * as v from 'valibot';
import { getOwn, withoutKey } from '../../../engine/index.ts';
import { Refusal } from '../../core/base/index.ts';
import { nameFor, sightOf } from '../../core/secrecy/index.ts';
import { engineId, requireState } from '../../core/state/index.ts';
import { defineRequest, existing, uuidShape } from '../../core/writer/index.ts';

export const requestLink = defineRequest('link', {
  payload: v.object({ actor: uuidShape, slot: v.string(), linked: v.optional(uuidShape) }),
  parties: ({ actor }) => ({ targets: [actor] }),
  run({ actor: uuid, slot, linked: linkedUuid }, draft, { sender }) {
    const actor = existing(uuid);
    const linked = linkedUuid === undefined ? undefined : existing(linkedUuid);
    const { definitions, text } = requireState(actor);
    const declared = getOwn(definitions.rules.links, slot);
    const file = draft.file(actor);
    if (!linked) return draft.replace(actor, { ...file, links: withoutKey(file.links ?? {}, slot) });

    const words = { name: nameFor(linked, undefined, sender), slot: text.link(slot) };
    // A link reads the other's values, which would show them.
    if (!sightOf(linked, undefined, sender).values) throw new Refusal('OCF.Building.LinkUnseen', words);
    const pins = requireState(linked).file.packs;
    const fits = declared?.linkedPack === undefined || pins.some(({ id }) => id === declared.linkedPack);
    if (!declared || !fits || linked === actor) throw new Refusal('OCF.Building.LinkMisfit', words);
    draft.replace(actor, { ...file, links: { ...file.links, [slot]: engineId(linked) } });
  },
});

/** Fills one of an owned character's link slots, or empties it. */
export const setLink = (actor: Actor, slot: string, linked?: Actor) =>
  requestLink({ actor: actor.uuid, slot, linked: linked?.uuid });
