import * as v from 'valibot';
import { addOffer } from '../../../display/index.ts';
import { getOwn, isRecord, type Entry } from '../../../engine/index.ts';
import { localize, notify, owns, Refusal } from '../../core/base/index.ts';
import { definitionOf, definitionShape, requireDefinition, type Known } from '../../core/homebrew/index.ts';
import { nameFor } from '../../core/secrecy/index.ts';
import { removalOf, requireState } from '../../core/state/index.ts';
import { defineRequest, existing, uuidShape } from '../../core/writer/index.ts';
import { describeHomebrew, keptAs } from '../effects/index.ts';
import { additionOf } from './addition.ts';

/** A copy that is being given. It gets a new instance ID on arrival, and is not equipped. */
export type GivenCopy = Omit<Entry, 'id' | 'equipped'>;

const payload = v.object({
  to: uuidShape,
  // The engine checks the rest.
  copy: v.custom<GivenCopy>(
    (copy) => isRecord(copy) && typeof copy.item === 'string',
    'must be a copy of an item',
  ),
  definition: v.optional(definitionShape),
  /** The character who gives it. */
  from: v.optional(uuidShape),
  /** The instance ID of the giver's copy, if the giver loses it. That stored copy is then given, and not `copy`. */
  takes: v.optional(v.string()),
});

type Gift = v.InferOutput<typeof payload>;

const asGiven = ({ id: _id, equipped: _equipped, ...rest }: Entry): GivenCopy => rest;

function copyOf(holder: Actor, entry: string): Entry {
  const { features = [], inventory = [] } = requireState(holder).file;
  const copy = [...features, ...inventory].find(({ id }) => id === entry);
  if (!copy) throw new Refusal('OCF.Giving.Gone', { name: nameFor(holder) });
  return copy;
}

/** What is given, as its recipient will know it. */
function open({ to, copy: said, definition, from, takes }: Gift): Known & { copy: GivenCopy } {
  const copy = from !== undefined && takes !== undefined ? asGiven(copyOf(existing(from), takes)) : said;
  if (copy.item !== said.item) throw new Refusal('OCF.Writer.Stale');
  const state = requireState(existing(to));
  const item = getOwn(state.definitions.content, copy.item);
  if (definition) return { ...requireDefinition(state, definition, copy.item), copy };
  if (!item) throw new Refusal('OCF.Applying.UnknownItem', { item: copy.item });
  return { item, definitions: state.definitions, text: state.text, copy };
}

const isCarried = ({ definitions, item }: Omit<Known, 'text'>) =>
  getOwn(definitions.contentTypes, item.type)?.carried === true;

/**
 * Adds a copy, with the homebrew that it uses, to a character. A gift from another never replaces a copy, such as a
 * class.
 */
export const requestGift = defineRequest('give', {
  payload,
  parties: ({ to, from, takes }) => ({
    source: from,
    targets: from !== undefined && takes !== undefined ? [from, to] : [to],
  }),
  reach(gift, { sender, source }) {
    if (!source) throw new Refusal('OCF.Applying.NeedsSource');
    const known = open(gift);
    const item = gift.definition ? describeHomebrew(known, gift.definition) : known.text.copy(known.copy);
    return localize('OCF.Giving.Ask', {
      user: sender.name,
      source: nameFor(source),
      item,
      name: nameFor(existing(gift.to)),
    });
  },
  // A player may hand over what their character carries. Anything else, such as a feat or unknown homebrew, needs the
  // GM's consent.
  waitsForGM(gift) {
    const known = open(gift);
    const isHomemade =
      gift.definition !== undefined && !keptAs([existing(gift.to)], known.item.id, gift.definition);
    return gift.takes === undefined || !isCarried(known) || isHomemade;
  },
  run(gift, draft, { sender, source }) {
    const recipient = existing(gift.to);
    const state = requireState(recipient);
    const { item, text, copy } = open(gift);
    if ((source || !owns(sender, recipient)) && addOffer(state.sheet, item.type)?.mode === 'replace')
      throw new Refusal('OCF.Building.AtLimit', {
        item: text.content(item.id),
        type: text.type(item.type),
        max: 1,
      });
    draft.apply(recipient, additionOf(state, item, copy, text), undefined, gift.definition);
    if (source && gift.takes !== undefined)
      draft.change(source, [removalOf(requireState(source), gift.takes)]);
  },
});

/**
 * Gives a character's copy to another, with its state and its homebrew, by the rules for changing others' actors.
 * What is carried leaves the giver; anything else, such as a feat, both then have.
 */
export async function giveCopy(giver: Actor, entry: string, recipient: Actor): Promise<void> {
  if (giver === recipient) return;
  const { file, definitions, text } = requireState(giver);
  const copy = asGiven(copyOf(giver, entry));
  const item = getOwn(definitions.content, copy.item);
  const takes = item && isCarried({ definitions, item }) ? entry : undefined;
  const definition = definitionOf(file.homebrew, copy);
  await requestGift({ to: recipient.uuid, from: giver.uuid, copy, definition, takes });
  notify(
    'info',
    localize('OCF.Giving.Gave', { source: nameFor(giver), item: text.copy(copy), name: nameFor(recipient) }),
  );
}
