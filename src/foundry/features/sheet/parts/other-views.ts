import { viewCard, viewEntry } from '../../../../display/index.ts';
import { packOf } from '../../../../engine/index.ts';
import type { CopySystem } from '../../../core/mapping/index.ts';
import { gameFor, gameIdOf, gameOnOffer, nameOfGame, playableGames } from '../../../core/registry/index.ts';
import type { ReadOnlyState } from '../../../core/state/index.ts';
import { cardContext } from '../../../core/ui/card.ts';
import type { Part } from '../../../core/ui/parts.ts';
import { metric } from '../../../core/viewing/index.ts';
import { summaryContext } from '../../summary/index.ts';
import type { Drawing } from '../drawing.ts';
import { entryPart } from './entry.ts';

/** For a user who may know of a character and no more: what they would see at its token. */
export function limitedPart(actor: Actor): Part {
  const summary = summaryContext(actor);
  const children: Part[] = [
    { id: 'summary', template: 'summary/summary', context: { ...summary, inSheet: true } },
  ];
  return { id: 'limited', template: 'sheet/limited', context: { img: actor.img }, children };
}

/** For an actor that cannot be played: why, and the games to pick from if it has none yet. */
export function readOnlyPart(actor: Actor, { cause, reason, file }: ReadOnlyState, editable: boolean): Part {
  const games = (cause === 'no-game' && editable ? playableGames() : []).map((pins) => ({
    pack: gameIdOf(pins),
    name: nameOfGame(pins),
  }));
  const context = {
    name: actor.name,
    img: actor.img,
    reason,
    games,
    mayRepair: editable && cause === 'broken-data',
    mayExport: file !== undefined,
    isGM: game.user.isGM,
  };
  return { id: 'read-only', template: 'sheet/read-only', context };
}

function looseCard({ item }: CopySystem) {
  const found = gameFor(gameOnOffer(packOf(item)) ?? []);
  const card = found.ok ? viewCard(found.ruleset, item, found.text, { metric: metric.get() }) : undefined;
  return card && cardContext(card);
}

/** A copy's own sheet. One that is on no character, or on one that the user cannot read, shows just its item. */
export function itemPart(item: Item, drawing?: Drawing): Part {
  const stored = drawing?.state.stored.copies.find(({ documentId }) => documentId === item.id);
  if (drawing && stored) {
    const { ruleset, file, text } = drawing.state;
    const member = viewEntry(ruleset, file, stored.id, text, {
      ...drawing.viewOptions,
      view: 'edit',
      cards: true,
    });
    if (member)
      return {
        id: 'item',
        template: 'sheet/item',
        context: {},
        children: [entryPart(drawing, member, 'entry', { alone: true })],
      };
  }
  const context = { isLoose: true, name: item.name, card: looseCard(item._source.system as CopySystem) };
  return { id: 'item', template: 'sheet/item', context };
}
