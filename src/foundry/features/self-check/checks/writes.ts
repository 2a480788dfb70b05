import { changesSystemKey, v14 } from '../../../core/base/index.ts';
import { changeActor, write } from '../../../core/writer/index.ts';
import { applyContent, removeContent } from '../../effects/index.ts';
import { hasApplied, renaming, type Check } from '../bench.ts';
import { listening } from '../waiting.ts';

/** How Foundry writes documents. */
export const WRITE_CHECKS: Record<string, Check> = {
  async 'batch-options'({ actor }) {
    let seen = false;
    await listening(
      'preUpdateActor',
      (_actor, _changes, options: object) => void (seen = 'ocfProbe' in options),
      () => v14().documents.modifyBatch([{ ...renaming(actor), ocfProbe: true }]),
    );
    return seen;
  },
  async 'batch-veto'({ actor }) {
    const { name } = actor;
    const { status } = await listening(
      'preUpdateActor',
      (vetoed: Actor) => vetoed !== actor,
      () => write([renaming(actor)]),
    );
    return status === 'refused' && actor.name === name;
  },
  // The second deletion fails. Wherever Foundry stops, the writer must give a true account of it.
  async 'batch-partial'({ actor }) {
    const { name } = actor;
    const data: object = { name: 'Scratch', type: 'base' };
    const [effect] = await actor.createEmbeddedDocuments('ActiveEffect', [data as ActiveEffect.CreateData]);
    if (!effect) return false;
    const deletion: BatchOperation = {
      action: 'delete',
      documentName: 'ActiveEffect',
      parent: actor,
      ids: [effect.id],
    };
    const { status } = await write([deletion, deletion, renaming(actor)]).catch(() => ({
      status: 'refused',
    }));
    // A later write is answered only after all that the server has to say of this one.
    await actor.update({ sort: actor.sort + 1 });
    const made = [!actor.effects.has(effect.id), actor.name !== name].filter(Boolean).length;
    return status === ['refused', 'partial', 'written'][made];
  },
  async 'edit-shapes'(bench) {
    const { attribute, field, value } = bench.bar();
    const before = bench.actor.toObject().system;
    const sets = async (path: string, to: number) => {
      await bench.actor.update({ [`system.${path}`]: to } as Actor.UpdateData);
      return bench.bar().value === to;
    };
    const areMade =
      (await sets(`values.${field}`, value - 1)) && (await sets(`${attribute}.value`, value - 2));
    await bench.actor.update({ system: before });
    return areMade;
  },
  async 'embedded-prepares'({ actor, condition }) {
    await applyContent({ targets: [actor], item: condition });
    const isSeen = hasApplied(actor, condition);
    await removeContent([actor], condition);
    return isSeen && !hasApplied(actor, condition);
  },
  async 'unlinked-writes'({ actor, token, condition }) {
    if (!token?.actor) return 'Scene';
    await applyContent({ targets: [token.actor], item: condition });
    return hasApplied(token.actor, condition) && !hasApplied(actor, condition);
  },
  async compendium(bench) {
    const { CompendiumCollection } = foundry.documents.collections;
    const name = `ocf-self-check-${foundry.utils.randomID(8).toLowerCase()}`;
    const pack = await CompendiumCollection.createCompendium({ type: 'Actor', name, label: name });
    bench.atEnd(() => pack.deleteCompendium());
    const { field, value } = bench.bar();
    const copy = await Actor.implementation.create(bench.actor.toObject(), {
      pack: pack.collection,
      keepId: true,
    });
    if (!copy) return false;
    await changeActor(copy, [{ type: 'set', field, value: value - 1 }]);
    return bench.bar(copy).value === value - 1 && bench.bar().value === value;
  },
  async 'import-data'({ actor }) {
    const data = actor.toObject();
    const json = JSON.stringify({
      ...data,
      system: { ...data.system, id: `self-check-${foundry.utils.randomID()}` },
    });
    let isNoticed = false;
    await listening(
      'updateActor',
      (_actor, changed: object, options: object) =>
        void (isNoticed ||= changesSystemKey('id', changed, options)),
      async () => void (await actor.importFromJSON(json)),
    );
    return isNoticed;
  },
  async 'message-author'(bench) {
    const author = game.users.players[0]?.id;
    if (!author) return 'Player';
    const message = { _id: foundry.utils.randomID(), author, whisper: [game.user.id], content: '<p>…</p>' };
    await write([{ action: 'create', documentName: 'ChatMessage', data: [message], keepId: true }]);
    return bench.keep(game.messages.get(message._id)).author?.id === author;
  },
};
