import { getOwn } from '../../../engine/index.ts';
import { isHomebrew, requireDefinition } from '../../core/homebrew/index.ts';
import { requireState } from '../../core/state/index.ts';
import { conditionsOf, isWorthApplying } from '../../core/statuses/index.ts';
import { applyContent } from './apply.ts';
import type { Drag } from './drop.ts';
import { findDefinition } from './improvised/lending.ts';
import { openPalette } from './open.ts';
import { actingCharacter } from './parties.ts';
import { needsState } from './state-keys.ts';

/** Looks dragged content up in the target's game. Homebrew is looked up with the definition that comes with it. */
function lookUp(target: Actor, { item: id, source, holder }: Drag) {
  const state = requireState(target);
  const definition = isHomebrew(id) ? findDefinition(id, [holder, source, target]) : undefined;
  const { definitions } = definition ? requireDefinition(state, definition, id) : state;
  return { definitions, definition, item: getOwn(definitions.content, id) };
}

/**
 * Whether dropping content on a character applies it as an effect: `always` for a condition, `usually` for a
 * spell that lingers, only on `request` for a potion (which is otherwise handed over), and `never` if that
 * would change nothing.
 */
export function howDropApplies(target: Actor, drag: Drag): 'always' | 'usually' | 'request' | 'never' {
  const { definitions, item } = lookUp(target, drag);
  if (drag.isApplied || conditionsOf(definitions).has(drag.item)) return 'always';
  if (!item || !isWorthApplying(definitions, item.id)) return 'never';
  return getOwn(definitions.contentTypes, item.type)?.carried ? 'request' : 'usually';
}

/**
 * Applies dragged content. It opens the palette instead if the user `asks` for that, or if the item has a
 * required state key.
 */
export async function applyDropped(target: Actor.Stored, drag: Drag, asks = false): Promise<void> {
  const { definitions, definition, item } = lookUp(target, drag);
  const source = drag.source?.isOwner ? drag.source : target.isOwner ? undefined : actingCharacter();
  if (asks || (item && needsState(definitions, item)))
    await openPalette({ source, recipients: [target], item: drag.item });
  else await applyContent({ source, targets: [target], item: drag.item, definition });
}
