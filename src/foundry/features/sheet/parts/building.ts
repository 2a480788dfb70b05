import { listOptions, type ListedChoice, type ListedOption, type Option } from '../../../../engine/index.ts';
import { worldCharacters, localize } from '../../../core/base/index.ts';
import { nameFor, sightOf } from '../../../core/secrecy/index.ts';
import { sideOfTokens } from '../../../core/tokens/index.ts';
import type { Part } from '../../../core/ui/parts.ts';
import { holdsWordsOf } from '../../../core/ui/search.ts';
import { startsOf } from '../../building/index.ts';
import { backupOf } from '../../packs/index.ts';
import type { Drawing } from '../drawing.ts';

/** A longer list of options gets a search box, and no more than `MOST_OPTIONS` are drawn. */
const SHORT_LIST = 12;
const MOST_OPTIONS = 120;

/** A key for a choice, for its `data-choice`. */
export const choiceKey = ({ path }: Pick<ListedChoice, 'path'>) =>
  JSON.stringify([path.entry, ...path.choice]);

function creationPart({ actor, state }: Drawing): Part {
  const { text, sheet, file } = state;
  const starts = startsOf(actor).map((start) => ({
    id: `${start.pack}:${start.id}`,
    label: text.creation(start),
    description: text.creationDescription(start),
    random: start.random,
  }));
  const issues = sheet.issues.map((issue) => text.issue(issue, { character: file, sheet }));
  return { id: 'creation', template: 'sheet/creation', context: { starts, issues: [...new Set(issues)] } };
}

/**
 * The key under which an option's tooltip is found. That is its ID, unless the choice itself describes the
 * option.
 */
function explanationKey({ state, options }: Drawing, choice: ListedChoice, option: Option, label: string) {
  const description = state.text.optionDescription(option, { choice });
  if (description === undefined) return option;
  const key = `${choiceKey(choice)} ${option}`;
  options.set(key, { label, description });
  return key;
}

function optionsOf(drawing: Drawing, choice: ListedChoice) {
  const { state, ui } = drawing;
  const { ruleset, file, inputs, text, sheet } = state;
  const about = { character: file, sheet };
  const listed = listOptions(ruleset, file, choice.path, inputs.links, inputs.appliers, inputs.competing);
  if ('errors' in listed)
    return { problem: listed.errors.map((error) => text.error(error, about)).join(' '), options: [] };
  const isFull = choice.max !== undefined && choice.max > 1 && choice.picks.length >= choice.max;
  const holdsWords = holdsWordsOf(ui.optionQuery);
  const describe = ({ option, eligible, picked, recommended, reasons }: ListedOption) => ({
    option: JSON.stringify(option),
    id: option,
    label: text.option(option, { ...about, choice }),
    picked,
    recommended,
    barred: !picked && (!eligible || isFull),
    reasons: reasons.map((reason) => text.issue(reason, about)).join(' '),
  });
  const options = listed.options.map(describe).filter(({ label }) => holdsWords(label));
  return {
    searchable: listed.options.length > SHORT_LIST,
    isFull,
    query: ui.optionQuery,
    options: options
      .slice(0, MOST_OPTIONS)
      .map((line) => ({ ...line, explains: explanationKey(drawing, choice, line.id, line.label) })),
    more: Math.max(options.length - MOST_OPTIONS, 0),
  };
}

function choicePart(drawing: Drawing, choice: ListedChoice, openKey?: string | null): Part {
  const { text, file, sheet } = drawing.state;
  const about = { character: file, sheet };
  const { path, picks, max, open, preset, inactive } = choice;
  const editable = drawing.editable && !preset;
  const key = choiceKey(choice);
  const context = {
    key,
    prompt: text.choicePrompt(choice),
    owner: path.entry === undefined ? undefined : text.entry(path.entry, about),
    count:
      max === undefined || max === 1
        ? undefined
        : localize('OCF.Rolling.PickOf', { number: picks.length, max }),
    picks: picks.map((option) => text.option(option, { ...about, choice })).join(', '),
    isOpen: open,
    note: [preset && localize('OCF.Building.Preset'), inactive && localize('OCF.Building.Inactive')]
      .filter(Boolean)
      .join(' · '),
    editable,
    listing: editable && key === openKey ? optionsOf(drawing, choice) : undefined,
  };
  return { id: `choice/${key}`, template: 'sheet/choice', context };
}

/** The choices to show. One that allows no picks yet, such as a level-1 paladin's spells, is left out. */
const listedChoices = ({ state }: Drawing) =>
  state.sheet.choices.filter(({ max, picks }) => max !== 0 || picks.length > 0);

function choicesPart(drawing: Drawing): Part {
  const { sheet } = drawing.state;
  const [firstPending] = sheet.pending;
  const { choice: openKey = firstPending && choiceKey(firstPending) } = drawing.ui;
  const children = listedChoices(drawing).map((choice) => choicePart(drawing, choice, openKey));
  return {
    id: 'choices',
    template: 'sheet/choices',
    context: { parts: children.map(({ id }) => id) },
    children,
  };
}

function linksPart({ actor, state, editable }: Drawing): Part {
  const { definitions, text, file, linked } = state;
  const candidates = (editable ? worldCharacters() : [])
    .filter((other) => other !== actor && sightOf(other).values)
    .map((other) => ({ uuid: other.uuid, name: nameFor(other) }));
  const slots = Object.keys(definitions.rules.links).map((slot) => {
    const other = linked.get(slot);
    const isFilled = Object.hasOwn(file.links ?? {}, slot);
    return {
      slot,
      label: text.link(slot),
      isFilled,
      name: other ? nameFor(other) : localize('OCF.Building.LinkMissing'),
    };
  });
  return { id: 'links', template: 'sheet/links', context: { slots, candidates, editable } };
}

function packsPart({ actor, state, editable }: Drawing): Part {
  const packs = state.ruleset.packs.map(({ id, version }) => ({ name: state.text.pack(id), version }));
  return {
    id: 'packs',
    template: 'sheet/packs',
    context: { packs, editable, mayRevert: editable && backupOf(actor) !== undefined },
  };
}

function tokensPart({ actor }: Drawing): Part {
  const current = sideOfTokens(actor.token?.baseActor ?? actor);
  const sides = ['hero', 'foe'].map((side) => ({
    side,
    label: localize(`OCF.Tokens.Side.${side}`),
    isCurrent: side === current,
  }));
  const note = localize(`OCF.Tokens.Note.${current ?? 'mixed'}`);
  return { id: 'tokens', template: 'sheet/tokens', context: { sides, note } };
}

/** The tab for making and changing a character: creation, choices, link slots, tokens and packs. */
export function buildParts(drawing: Drawing): Part[] {
  const { file, definitions } = drawing.state;
  return [
    ...(file.creating && drawing.editable ? [creationPart(drawing)] : []),
    ...(listedChoices(drawing).length > 0 ? [choicesPart(drawing)] : []),
    ...(Object.keys(definitions.rules.links).length > 0 ? [linksPart(drawing)] : []),
    ...(game.user.isGM && drawing.editable ? [tokensPart(drawing)] : []),
    packsPart(drawing),
  ];
}
