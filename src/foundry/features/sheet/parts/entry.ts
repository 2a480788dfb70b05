import type { ContentMember } from '../../../../display/index.ts';
import { getOwn, itemsOfType, templateApplies } from '../../../../engine/index.ts';
import { localize } from '../../../core/base/index.ts';
import { isHomebrew } from '../../../core/homebrew/index.ts';
import { hiddenEntriesOf } from '../../../core/secrecy/index.ts';
import type { CharacterState } from '../../../core/state/index.ts';
import { cardContext } from '../../../core/ui/card.ts';
import type { Part } from '../../../core/ui/parts.ts';
import { switchTimeLeft } from '../../effects/index.ts';
import { stateText } from '../../summary/index.ts';
import { entryKey, type Drawing } from '../drawing.ts';
import type { Cell } from '../template-contexts.ts';
import { actionContext, starOf, tileContexts } from './tile.ts';

function templatesFor({ state }: Drawing, { item, templates = [] }: ContentMember) {
  const { definitions, text, evaluation } = state;
  const holdings = evaluation?.activity.holdings;
  const base = getOwn(definitions.content, item);
  if (!holdings || !base) return [];
  return itemsOfType(definitions, 'template')
    .filter(
      (template) =>
        !templates.some(({ id }) => id === template.id) && templateApplies(holdings, template, base),
    )
    .map(({ id }) => ({ id, label: text.content(id) }));
}

function cardOf(drawing: Drawing, member: ContentMember) {
  const {
    card,
    kind,
    state = [],
    fields = [],
    computed = [],
    actions = [],
    templates,
    grants,
    standard,
    quantity,
  } = member;
  const isOwnCopy = drawing.editable && kind === 'copy';
  return (
    card && {
      // A copy's own fields have tiles below.
      card: cardContext({
        ...card,
        fields: card.fields.filter(({ id }) => !fields.some((own) => own.id === id)),
      }),
      tiles: [...tileContexts(drawing, fields, member), ...tileContexts(drawing, state, member)],
      facts: computed.map(({ label, text }) => ({ label, text })),
      grants: grants?.map(({ label }) => label).join(', '),
      actions: actions.map((action) => actionContext(drawing, action)),
      templates: templates?.map(({ id, label, kept }) => ({ id, label, removable: isOwnCopy && !kept })),
      moreTemplates: isOwnCopy ? templatesFor(drawing, member) : [],
      quantity: isOwnCopy && quantity !== undefined ? String(quantity) : undefined,
      mayOpen: drawing.documentOf(member) !== undefined,
      mayPicture: isOwnCopy && drawing.documentOf(member) !== undefined,
      star: kind === 'applied' ? undefined : starOf(drawing, member),
      mayEdit: drawing.editable && isHomebrew(member.item),
      mayCopy: isOwnCopy,
      mayRemove: isOwnCopy && !standard,
      mayChange: drawing.editable && ((kind === 'pick' && !member.preset) || member.heldBy !== undefined),
    }
  );
}

const switchedFor = ({ actor, state }: Drawing, { kind, id }: ContentMember) =>
  kind === 'copy' ? switchTimeLeft(actor, id, state.text) : undefined;

function notesOf(drawing: Drawing, member: ContentMember): string {
  const { by, timeLeft = switchedFor(drawing, member) } =
    drawing.applied.get(member.kind === 'applied' ? member.id : '') ?? {};
  const aura = member.aura && localize('OCF.Sheet.InAura');
  const ownFields = member.fields && stateText({ ...member, state: member.fields.filter(({ own }) => own) });
  const notes = [
    aura,
    ownFields,
    stateText(member),
    by && localize('OCF.Summary.By', { name: by }),
    timeLeft,
  ];
  return notes.filter(Boolean).join(' · ');
}

/** Why some content, or part of it, does nothing just now. */
function idleReasonOf({ text }: CharacterState, { unavailable, inactive, inactivePicks }: ContentMember) {
  if (unavailable) return localize('OCF.Sheet.Unavailable');
  if (inactive) return localize('OCF.Sheet.Inactive');
  const names = inactivePicks?.map(({ label }) => label) ?? [];
  return names.length > 0 ? localize('OCF.Sheet.InactivePicks', { names: text.list(names) }) : undefined;
}

/** A copy, picked or granted content, or an applied entry: one line, and its card when that is open. */
export function entryPart(
  drawing: Drawing,
  member: ContentMember,
  id: string,
  { alone = false, cells = [] }: { alone?: boolean; cells?: Cell[] },
): Part {
  const { label, kind, origin, equipped, quantity = 1, active, blockedReason, actions = [] } = member;
  const key = entryKey(member);
  drawing.entries.set(key, member);
  const [first] = actions;
  const context = {
    key,
    alone,
    label,
    origin,
    notes: notesOf(drawing, member),
    img: drawing.pictureOf(member),
    cells,
    count: quantity === 1 ? undefined : String(quantity),
    editable: drawing.editable,
    equippable: equipped !== undefined,
    equipped,
    isApplied: kind === 'applied',
    mayHide: game.user.isGM,
    isHidden: kind === 'applied' && hiddenEntriesOf(drawing.actor).has(member.id),
    mayRetime: drawing.editable && (kind === 'applied' ? !member.aura : switchedFor(drawing, member)),
    isOff: active === false,
    blockedReason,
    isIdle: member.unavailable ?? member.inactive,
    idleReason: idleReasonOf(drawing.state, member),
    action: first && drawing.editable && !member.card ? actionContext(drawing, first) : undefined,
    open: cardOf(drawing, member),
  };
  return { id, template: 'sheet/entry', context };
}
