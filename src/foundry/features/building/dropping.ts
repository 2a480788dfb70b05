import { localize, notify, Refusal } from '../../core/base/index.ts';
import { isHomebrew } from '../../core/homebrew/index.ts';
import { packsLoaded } from '../../core/registry/index.ts';
import { nameFor, sightOf } from '../../core/secrecy/index.ts';
import { requireState } from '../../core/state/index.ts';
import { applyDropped, findDefinition, howDropApplies, type Drag } from '../effects/index.ts';
import { addCopy } from './copies.ts';
import { giveCopy } from './giving.ts';

/** Gives a character what was dropped on it: another's copy, or a new one of some content. */
async function giveDropped(recipient: Actor.Stored, { item, holder, source, document }: Drag): Promise<void> {
  if (source === recipient) return;
  if (source && !sightOf(source).sheet) throw new Refusal('OCF.Sheet.CannotTake');
  const copy = holder && requireState(holder).stored.copies.find(({ documentId }) => documentId === document);
  if (holder && copy) return giveCopy(holder, copy.id, recipient);
  // Only a copy can be given. An action or a pick that is dragged from a sheet onto a token is refused.
  if (source) throw new Refusal('OCF.Giving.NoCopy', { item: requireState(source).text.content(item) });
  if (!recipient.isOwner) throw new Refusal('OCF.Giving.OnlyCopies', { name: nameFor(recipient) });
  const definition = isHomebrew(item) ? findDefinition(item, [recipient]) : undefined;
  if (await addCopy(recipient, item, {}, definition))
    notify(
      'info',
      localize('OCF.Catalog.Added', {
        item: requireState(recipient).text.content(item),
        name: nameFor(recipient),
      }),
    );
}

/**
 * Takes what is dropped on a token, or on the sheet of a character that the user does not own. A condition or a spell
 * that lingers is applied, and anything else is given. With `asks`, whatever can be applied opens the palette.
 */
export async function dropOn(recipient: Actor.Stored, drag: Drag, asks = false): Promise<void> {
  await packsLoaded();
  const applies = howDropApplies(recipient, drag);
  if (applies === 'never' || (applies === 'request' && !asks)) await giveDropped(recipient, drag);
  else await applyDropped(recipient, drag, asks);
}
