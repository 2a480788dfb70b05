import * as v from 'valibot';
import { addOffer } from '../../../display/index.ts';
import { getOwn } from '../../../engine/index.ts';
import { localize, Refusal } from '../../core/base/index.ts';
import { definitionOf } from '../../core/homebrew/index.ts';
import { nameFor } from '../../core/secrecy/index.ts';
import { removalOf, requireState } from '../../core/state/index.ts';
import { defineRequest, existing, uuidShape } from '../../core/writer/index.ts';
import { additionOf } from '../building/index.ts';
import { isOpenForLooting, lootOn } from './opening.ts';

const payload = v.object({ foe: uuidShape, entry: v.string(), taker: uuidShape });

/** The copy that a user asks for. Throws unless they may take it now. */
function wanted({ foe: uuid, entry, taker }: v.InferOutput<typeof payload>, sender: User) {
  const foe = existing(uuid);
  if (!isOpenForLooting(foe, sender) || foe === existing(taker)) throw new Refusal('OCF.Loot.Closed');
  const found = lootOn(foe).find(({ copy }) => copy.id === entry);
  if (!found) throw new Refusal('OCF.Loot.Taken');
  return { foe, ...found };
}

/**
 * Moves a copy from an opened foe to a character that the sender owns. The writer takes requests for one foe in turn,
 * so of two for the same copy, the second finds it gone.
 */
export const requestLoot = defineRequest('loot', {
  payload,
  parties: ({ foe, taker }) => ({ source: taker, targets: [foe, taker] }),
  reach(taking, { sender }) {
    const { foe, label } = wanted(taking, sender);
    return localize('OCF.Loot.Ask', { user: sender.name, item: label, name: nameFor(foe) });
  },
  run(taking, draft, { sender }) {
    const { foe, copy } = wanted(taking, sender);
    const { id, equipped: _equipped, ...moved } = copy;
    const from = requireState(foe);
    const taker = existing(taking.taker);
    const state = requireState(taker);
    const item = getOwn(from.definitions.content, copy.item);
    if (!item) throw new Refusal('OCF.Loot.Taken');
    // Loot never takes the place of what the taker has.
    if (addOffer(state.sheet, item.type)?.mode === 'replace')
      throw new Refusal('OCF.Building.AtLimit', {
        item: from.text.content(item.id),
        type: from.text.type(item.type),
        max: 1,
      });
    const definition = definitionOf(from.file.homebrew, moved);
    draft.apply(taker, additionOf(state, item, moved, from.text), undefined, definition);
    draft.change(foe, [removalOf(from, id)]);
  },
});
