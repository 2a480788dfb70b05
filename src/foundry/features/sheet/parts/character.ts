import { viewField, viewSheet, type ViewGroup, type ViewMember } from '../../../../display/index.ts';
import { homebrewWarnings } from '../../../../engine/index.ts';
import { localize } from '../../../core/base/index.ts';
import { offerLabel } from '../../../core/offers/index.ts';
import { starKey } from '../../../core/stars/index.ts';
import type { Part } from '../../../core/ui/parts.ts';
import { holdsWordsOf } from '../../../core/ui/search.ts';
import { summaryOf, warnOfHints } from '../../../core/viewing/index.ts';
import { lastLossOf } from '../../building/index.ts';
import { castingsOf } from '../../effects/index.ts';
import { isFoe } from '../../foes/index.ts';
import { isBehind } from '../../packs/index.ts';
import { appliedOn, isValue, membersOf, stateText } from '../../summary/index.ts';
import type { Drawing } from '../drawing.ts';
import { buildParts } from './building.ts';
import { compactPage } from './compact.ts';
import { groupPart, narrowed } from './group.ts';
import { notesParts } from './notes.ts';
import { obstaclesParts } from './obstacles.ts';
import { otherEffectsParts } from './other-effects.ts';
import { placeOfGroup } from './places.ts';
import { tabOf, TABS, type Tab } from './tabs.ts';
import { fitsBox, tileContexts } from './tile.ts';

/**
 * The values for the sheet's header. They are those of the summary, but as full tiles that can be edited and
 * rolled.
 */
function vitalsOf({ state, viewOptions }: Drawing, groups: ViewGroup[]) {
  const drawn = new Map(
    membersOf(groups).flatMap((member) => (member.kind === 'field' ? [[member.id, member] as const] : [])),
  );
  return membersOf(summaryOf(state).groups)
    .filter(isValue)
    .flatMap(
      ({ id }) => drawn.get(id) ?? viewField(state.ruleset, state.file, id, state.text, viewOptions) ?? [],
    );
}

function headerPart(drawing: Drawing, headline: string | null): Part {
  const { actor, state, editable, isEditing } = drawing;
  const applied = appliedOn(actor, state, true).map(({ label, img, timeLeft }) => ({ label, img, timeLeft }));
  return {
    id: 'header',
    template: 'sheet/header',
    context: {
      name: actor.name,
      needsName: editable && actor.name === localize('OCF.Api.Unnamed'),
      img: actor.img,
      headline,
      editable,
      isEditing,
      applied,
      isCompact: drawing.ui.isCompact,
      mayCopy: game.user.isGM && !isEditing && !state.file.creating && isFoe(actor),
    },
  };
}

function vitalsPart(drawing: Drawing, vitals: ReturnType<typeof vitalsOf>): Part {
  const isBox = (member: (typeof vitals)[number]) =>
    member.type !== 'enum' && (fitsBox(member) || member.length !== undefined);
  const lists = summaryOf(drawing.state)
    .groups.filter(({ kind, from }) => kind === 'content' && from !== 'applied')
    .map((group) => ({
      label: group.label,
      members: membersOf([group]).map((member) => ({
        label: member.label,
        notes: 'item' in member ? stateText(member) : '',
      })),
    }));
  const context = {
    boxes: tileContexts(drawing, vitals.filter(isBox)),
    lines: tileContexts(
      drawing,
      vitals.filter((member) => !isBox(member)),
    ),
    lists,
  };
  return { id: 'vitals', template: 'sheet/vitals', context };
}

function noticesPart({ actor, state, editable }: Drawing, tab: Tab | undefined): Part {
  const { sheet, text, file } = state;
  const about = { character: file, sheet };
  // While a character is being made, it is incomplete by design.
  const issues = file.creating ? [] : sheet.issues.filter(({ code }) => code !== 'immune');
  const tolerated = game.user.isGM ? homebrewWarnings(state.ruleset, file) : [];
  const context = {
    warnings: [
      ...new Set([
        ...[...sheet.errors, ...tolerated].map((error) => text.error(error, about)),
        ...issues.map((issue) => text.issue(issue, about)),
      ]),
    ],
    pending: editable && tab !== 'build' ? sheet.pending.length : 0,
    creating: editable && tab !== 'build' && file.creating,
    lost: editable && lastLossOf(actor)?.names,
    upgrade: editable && isBehind(actor),
    offers: (editable ? sheet.offers : []).map((offer) => ({
      id: offer.id,
      label: offerLabel(state, offer),
      stored: offer.kind === 'ephemeral',
    })),
  };
  return { id: 'notices', template: 'sheet/notices', context };
}

function castingsPart({ actor, editable }: Drawing): Part {
  const castings = castingsOf(actor, game.user).map(({ key, name, img, targets }) => ({
    key,
    name,
    img,
    targets: targets
      .map((target) => (target.timeLeft ? `${target.name} (${target.timeLeft})` : target.name))
      .join(', '),
  }));
  return { id: 'castings', template: 'sheet/castings', context: { castings, editable } };
}

function found(groups: ViewGroup[], query: string): ViewGroup[] {
  const holdsWords = holdsWordsOf(query);
  const matches = (group: ViewGroup) => (member: ViewMember) =>
    holdsWords(`${group.label} ${member.label} ${'detail' in member ? member.detail : ''}`);
  return groups
    .map((group) => narrowed(group, matches(group)))
    .filter((group) => membersOf([group]).length > 0);
}

/** The applied entries that no group takes belong on the Effects tab, and not with the other content. */
function withAppliedApart(group: ViewGroup): ViewGroup[] {
  if (group.id !== '#other-content') return [group];
  const applied = narrowed(group, ({ kind }) => kind === 'applied');
  return [
    narrowed(group, ({ kind }) => kind !== 'applied'),
    { ...applied, id: '#other-applied', from: 'applied' },
  ];
}

/** What the user has starred, in the order of starring, as a group of its own. */
function starredParts(drawing: Drawing, groups: ViewGroup[]): Part[] {
  const byKey = new Map(
    (drawing.stars.length > 0 ? membersOf(groups) : []).map((member) => [starKey(member), member]),
  );
  const members = drawing.stars.flatMap((key) => byKey.get(key) ?? []);
  const group: ViewGroup = {
    id: '#starred',
    label: localize('OCF.Bar.Starred'),
    kind: 'fields',
    visibility: 'secondary',
    sections: [{ key: null, label: '', members }],
  };
  return members.length > 0 ? [groupPart(drawing, group)] : [];
}

const framed = (children: Part[], isCompact: boolean): Part => ({
  id: 'sheet',
  template: 'sheet/sheet',
  context: { isCompact, parts: children.map(({ id }) => id) },
  children,
});

/** A character's whole sheet. Only the tab that is open is drawn. */
export function characterPart(drawing: Drawing): Part {
  const { state, ui, editable, viewOptions } = drawing;
  const view = viewSheet(state.ruleset, state.file, state.text, viewOptions);
  warnOfHints(view);
  const vitals = vitalsOf(drawing, view.groups);
  const isInHeader = ({ id, kind }: ViewMember) =>
    kind === 'field' && vitals.some((vital) => vital.id === id);
  const groups = view.groups
    .flatMap(withAppliedApart)
    .map((group) =>
      group.visibility === 'primary' ? narrowed(group, (member) => !isInHeader(member)) : group,
    )
    .filter((group) => membersOf([group]).length > 0 || (editable && group.add));

  const head = [headerPart(drawing, view.headline), vitalsPart(drawing, vitals)];
  if (ui.isCompact) {
    const rest = groups.map((group) => narrowed(group, (member) => !isInHeader(member)));
    return framed([...head, noticesPart(drawing, undefined), compactPage(drawing, rest)], true);
  }

  const byTab = Map.groupBy(groups, (group) => tabOf(state.definitions, group));
  const tabs = (Object.keys(TABS) as Tab[]).filter(
    (tab) => byTab.has(tab) || ['effects', 'notes', 'build'].includes(tab),
  );
  const tab = tabs.find((id) => id === ui.tab) ?? (state.file.creating ? 'build' : (tabs[0] ?? 'build'));
  const isSearching = ui.query.trim() !== '';
  const shown = (isSearching ? found(view.groups, ui.query) : (byTab.get(tab) ?? [])).map((group) =>
    groupPart(drawing, group),
  );
  if (!isSearching && tab === tabs[0])
    shown.unshift(...starredParts(drawing, view.groups), ...obstaclesParts(drawing));
  if (!isSearching && tab === 'effects') shown.push(...otherEffectsParts(drawing), castingsPart(drawing));
  if (!isSearching && tab === 'notes') shown.push(...notesParts(drawing));
  if (!isSearching && tab === 'build') shown.push(...buildParts(drawing));

  const navigation = {
    query: ui.query,
    tabs: tabs.map((id) => ({
      id,
      icon: TABS[id],
      label: localize(`OCF.Sheet.Tabs.${id}`),
      current: !isSearching && id === tab,
    })),
  };
  const page = {
    tab: isSearching ? 'search' : tab,
    parts: shown.map(({ id }) => ({
      id,
      place: isSearching ? undefined : placeOfGroup(state, id.replace('group/', '')),
    })),
  };
  const children: Part[] = [
    ...head,
    noticesPart(drawing, isSearching ? undefined : tab),
    { id: 'navigation', template: 'sheet/navigation', context: navigation },
    { id: `page/${page.tab}`, template: 'sheet/page', context: page, children: shown },
  ];
  return framed(children, false);
}
