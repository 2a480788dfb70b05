import type { ValueMember } from '../../../display/index.ts';
import { healthOf } from '../../core/conventions/index.ts';
import { healthInWords, knownStateOf, nameFor, sightOf } from '../../core/secrecy/index.ts';
import type { CharacterState } from '../../core/state/index.ts';
import { summaryOf } from '../../core/viewing/index.ts';
import { appliedOn, aurasOf, othersOn } from './effect-rows.ts';
import { fullness, isValue, membersOf, stateText } from './members.ts';
import { offersOn } from './offers.ts';
import type { ValueEditor } from './template-contexts.ts';

/** A value that is longer gets a line of its own. */
const SHORT_TEXT = 12;

/** How many effects a small summary has room for. */
const MOST_ICONS = 6;

/** Gives what a summary's window needs to edit a value. */
type Editor = (member: ValueMember) => ValueEditor | undefined;

/** The values that a character's summary shows. */
const summaryValues = (state: CharacterState) =>
  membersOf(summaryOf(state).groups)
    .filter(isValue)
    .filter(({ text }) => text !== '');

function valuesOf(state: CharacterState, editor?: Editor) {
  const { headline, groups } = summaryOf(state);
  const values = summaryValues(state);
  const health = healthOf(state);
  const others = values.filter((value) => fullness(value) === undefined);
  const line = (value: ValueMember) => ({ label: value.label, text: value.text, edit: editor?.(value) });
  // Only the health bar is coloured by how full it is. For other values, we cannot tell whether full is good.
  const bar = (value: ValueMember) => ({
    ...line(value),
    fullness: fullness(value),
    health:
      value.id === health?.field && health.fraction !== undefined && `${Math.round(health.fraction * 100)}%`,
  });
  const lists = groups
    .filter(({ kind, from }) => kind === 'content' && from !== 'applied')
    .map((group) => ({
      label: group.label,
      text: membersOf([group])
        .map((member) =>
          'item' in member && stateText(member) ? `${member.label} (${stateText(member)})` : member.label,
        )
        .join(', '),
    }));
  return {
    headline: values.some(({ text }) => text === headline) ? null : headline,
    bars: values.filter((value) => !others.includes(value)).map(bar),
    numbers: others.filter(({ text }) => text.length <= SHORT_TEXT).map(line),
    texts: [...others.filter(({ text }) => text.length > SHORT_TEXT).map(line), ...lists],
  };
}

/** What `summary/summary` and `summary/compact` show this user of a character. */
export function summaryContext(actor: Actor, token?: TokenDocument, editor?: Editor) {
  const sight = sightOf(actor, token);
  const state = knownStateOf(actor);
  const applied = sight.conditions
    ? [...(state.ok ? appliedOn(actor, state, sight.values) : []), ...othersOn(actor, sight)]
    : [];
  return {
    name: sight.name ? nameFor(actor, token) : undefined,
    reason: !state.ok && sight.sheet ? state.reason : undefined,
    ...(state.ok && sight.values && valuesOf(state, editor)),
    health: healthInWords(actor, token),
    offers: state.ok && actor.isOwner ? offersOn(actor, state) : [],
    auras: state.ok && sight.conditions ? aurasOf(state, sight) : [],
    applied,
    icons: applied.slice(0, MOST_ICONS),
    moreIcons: Math.max(0, applied.length - MOST_ICONS),
  };
}
