import { addOffer } from '../../../../display/index.ts';
import {
  getOwn,
  HOMEBREW,
  jsonCopy,
  localIdOf,
  qualify,
  type ContentItem,
  type Effect,
  type Homebrew,
} from '../../../../engine/index.ts';
import { asMessage } from '../../../../text/index.ts';
import { localize, Refusal } from '../../../core/base/index.ts';
import {
  define,
  definitionOf,
  gameOf,
  isHomebrew,
  keep,
  keptFor,
  messagesOf,
  requireDefinition,
  USES_KEY,
  type Base,
  type Known,
} from '../../../core/homebrew/index.ts';
import { requireKnownState } from '../../../core/secrecy/index.ts';
import type { CharacterState } from '../../../core/state/index.ts';
import { conditionTypes, iconOf } from '../../../core/statuses/index.ts';
import { entered, ticked } from '../../../core/ui/controls.ts';
import { prompt } from '../../../core/ui/prompt.ts';
import {
  applyContent,
  ChangesEditor,
  chosenIcon,
  iconChoices,
  loadEditor,
  needsState,
  openPalette,
  showChosenIcon,
  targetsOf,
} from '../../effects/index.ts';
import { addCopy } from '../copies.ts';
import type { HomebrewContext } from '../template-contexts.ts';
import { fieldControls, limitControls, readFields, withDuration } from './controls.ts';
import { itemWith, unloaded, USE_ACTION, variantOf, type Making } from './item.ts';
import { effectsFrom, reachesFor, rowsOf } from './rows.ts';
import { requestHomebrew } from './saving.ts';

/** What the form is opened for: a new item of a `type`, a `copy` of an item, or an `edit` of a homebrew item. */
export interface HomebrewOptions {
  type?: string;
  copy?: string;
  edit?: string;
}

/** Whose homebrew it is: a character's, or the library's for some packs. */
export type Brewer = Actor.Stored | Base;

/** The homebrew that the item is, or will be, part of, with the ruleset and the text that know it. */
interface Workspace extends Omit<Known, 'item'> {
  base: Base;
  homebrew?: Homebrew;
  state?: CharacterState;
}

const isActor = (brewer: Brewer): brewer is Actor.Stored => 'uuid' in brewer;

function workspaceOf(brewer: Brewer, item?: string): Workspace {
  if (isActor(brewer)) {
    const state = requireKnownState(brewer);
    return {
      base: state,
      state,
      definitions: state.definitions,
      text: state.text,
      homebrew: state.file.homebrew,
    };
  }
  const kept = keptFor(brewer.ruleset).find((one) => one.item === item);
  const known = kept
    ? requireDefinition(brewer, kept.definition, kept.item)
    : { definitions: brewer.ruleset, text: brewer.text };
  return { ...known, base: brewer, homebrew: kept?.definition };
}

function askForType({ definitions, state, text }: Workspace): Promise<string | undefined> {
  const isAddable = (type: string) =>
    !state || (addOffer(state.sheet, type)?.mode ?? 'disabled') !== 'disabled';
  const options = Object.keys(definitions.contentTypes)
    .filter((type) => isAddable(type) || conditionTypes(definitions).has(type))
    .map((value) => ({ value, label: text.type(value) }))
    .sort((a, b) => a.label.localeCompare(b.label, game.i18n.lang));
  return prompt({
    title: localize('OCF.Homebrew.Title'),
    template: 'ui/form',
    context: {
      controls: [
        { name: 'type', label: localize('OCF.Homebrew.Type'), kind: 'select', required: true, options },
      ],
    },
    confirm: localize('OCF.Rolling.Go'),
    read: (form) => entered(form, 'type'),
  });
}

async function makingOf(
  workspace: Workspace,
  { type: given, copy, edit }: HomebrewOptions,
): Promise<Making | undefined> {
  const { definitions, homebrew } = workspace;
  const from = edit ?? copy;
  const loaded = from === undefined ? undefined : getOwn(definitions.content, from);
  if (from !== undefined && !loaded) throw new Refusal('OCF.Applying.UnknownItem', { item: from });
  const typeId = loaded?.type ?? given ?? (await askForType(workspace));
  if (typeId === undefined) return undefined;
  const type = getOwn(definitions.contentTypes, typeId);
  if (!type) throw new Refusal('OCF.Homebrew.NoTemplates');

  const id = edit ? localIdOf(edit) : `items.${foundry.utils.randomID(8).toLowerCase()}`;
  const own =
    loaded && isHomebrew(loaded.id)
      ? homebrew?.content?.find((item) => item.id === loaded.localId)
      : undefined;
  const written = own ? { ...own, id } : loaded ? variantOf(loaded, id) : { id, type: type.localId };
  return { type, written, loaded, isCondition: conditionTypes(definitions).has(type.id) };
}

/** The homebrew of just the item. It keeps the messages that it had, such as those of its choices. */
function definitionFor(
  { homebrew, text }: Workspace,
  { type, loaded }: Making,
  item: ContentItem,
  form: HTMLElement,
): Homebrew {
  const language = homebrew?.defaultLanguage ?? game.i18n.lang;
  const inherited = loaded && !isHomebrew(loaded.id) ? (type.texts ?? []) : [];
  const hasUse = item.actions?.some((action) => 'id' in action && action.id === USE_ACTION);
  const said = {
    ...Object.fromEntries(
      inherited.map((name) => [`texts.${name}`, loaded && text.namedText(loaded.id, name)]),
    ),
    name: entered(form, 'name'),
    description: entered(form, 'description'),
    icon: chosenIcon(form),
    [`state.${USES_KEY}.name`]: getOwn(item.state, USES_KEY) && localize('OCF.Homebrew.UsesLeft'),
    [`actions.${USE_ACTION}.name`]: hasUse && localize('OCF.Homebrew.Use'),
    [`actions.${USE_ACTION}.participants.target.name`]: hasUse && localize('OCF.Homebrew.Target'),
  };
  if (said.name === '') throw new Refusal('OCF.Homebrew.NeedsName');
  const rekeyed = (entries: [string, string][]) =>
    Object.fromEntries(entries.map(([key, message]) => [`${item.id}.${key}`, message]));
  const i18n = Object.fromEntries(
    Object.entries(loaded ? messagesOf(homebrew, loaded.id) : {}).map(([tag, messages]) => [
      tag,
      rekeyed(Object.entries(messages).filter(([key]) => !(key in said))),
    ]),
  );
  const fresh = Object.entries(said).flatMap(([key, words]): [string, string][] =>
    words ? [[key, asMessage(words)]] : [],
  );
  return {
    defaultLanguage: language,
    content: [item],
    i18n: { ...i18n, [language]: { ...getOwn(i18n, language), ...rekeyed(fresh) } },
  };
}

/** What the form's main button does besides saving. */
function verbOf({ state }: Workspace, { type, isCondition }: Making, isEdit: boolean) {
  if (!state || isEdit) return 'Save';
  if (isCondition) return 'Apply';
  const mode = addOffer(state.sheet, type.id)?.mode;
  return mode === 'replace' ? 'Replace' : mode === 'add' ? 'Add' : 'Save';
}

const VERBS = {
  Save: 'OCF.Homebrew.Save',
  Apply: 'OCF.Palette.Apply',
  Add: 'OCF.Building.Add',
  Replace: 'OCF.Building.Replace',
};

function formContext(workspace: Workspace, making: Making, item: string, mayKeep: boolean): HomebrewContext {
  const { text, base } = workspace;
  const { loaded, written } = making;
  const icon = loaded && isHomebrew(loaded.id) ? text.message(HOMEBREW, `${loaded.localId}.icon`) : undefined;
  const isKept = keptFor(base.ruleset).some((kept) => kept.item === item);
  return {
    name: {
      name: 'name',
      label: localize('OCF.Homebrew.Name'),
      kind: 'text',
      required: true,
      value: loaded && text.content(loaded.id),
    },
    original: written.extends && text.content(written.extends),
    fields: fieldControls(workspace, making),
    limits: limitControls(making),
    description: {
      name: 'description',
      label: localize('OCF.Homebrew.Description'),
      kind: 'textarea',
      value: loaded && text.description(loaded.id),
    },
    icons: iconChoices(iconOf(loaded ? text.content(loaded.id).replaceAll(' ', '-') : ''), icon),
    keep: mayKeep && { name: 'keep', label: localize('OCF.Palette.Keep'), kind: 'checkbox', value: isKept },
  };
}

/** Asks for a homebrew item, and saves it. A character gets a new item as a copy, or a new condition as applied. */
export async function askForHomebrew(brewer: Brewer, options: HomebrewOptions = {}): Promise<void> {
  const workspace = workspaceOf(brewer, options.edit ?? options.copy);
  const [making] = await Promise.all([makingOf(workspace, options), loadEditor()]);
  if (!making) return;
  const { type, loaded, written, isCondition } = making;
  const { base, definitions, text } = workspace;
  const actor = isActor(brewer) ? brewer : undefined;
  const item = qualify(HOMEBREW, String(written.id));
  const verb = verbOf(workspace, making, options.edit !== undefined);
  const targets = targetsOf(definitions, text);
  const rows = rowsOf((loaded?.effects ?? []).map(unloaded) as Effect[], targets);
  let editor: ChangesEditor | undefined;

  const next = await prompt({
    title: `${localize('OCF.Homebrew.Title')}: ${text.type(type.id)}`,
    template: 'building/homebrew',
    context: formContext(workspace, making, item, game.user.isGM && actor !== undefined),
    confirm: localize(VERBS[verb]),
    extras: verb === 'Save' ? [] : [{ value: 'save', label: localize('OCF.Homebrew.SaveOnly') }],
    width: 540,
    onInput(form) {
      const place = form.querySelector<HTMLElement>('.ocf-homebrew-changes');
      if (place)
        editor ??= new ChangesEditor(place, {
          targets,
          rows,
          reaches: reachesFor(base.ruleset, type, isCondition),
        });
      showChosenIcon(form);
    },
    async read(form, button) {
      const values = {
        fields: readFields(form, type, loaded?.fields),
        tags: ticked(form, 'tags'),
        effects: withDuration(form, effectsFrom(editor?.rows ?? rows, targets, type)),
        uses: Number(entered(form, 'uses')) || undefined,
      };
      const own = jsonCopy(definitionFor(workspace, making, itemWith(making, values), form));
      const whole = define(workspaceOf(brewer, options.edit ?? options.copy).homebrew, own);
      const asksForState = needsState(definitions, requireDefinition(base, whole, item).item);
      const then = button === 'save' ? 'Save' : verb;
      const adds = (then === 'Add' || then === 'Replace') && !asksForState;
      if (actor) await requestHomebrew({ actor: actor.uuid, item, definition: own, adds });
      const definition =
        (!actor || form.querySelector('[data-control="keep"]:checked')) && definitionOf(whole, item);
      const earlier = keptFor(base.ruleset).find((kept) => kept.item === item);
      if (definition) await keep({ ...earlier, game: gameOf(base.ruleset), item, definition });
      return { verb: adds ? 'Save' : then, asksForState };
    },
  });
  if (!actor || !next || next.verb === 'Save') return;
  if (next.verb !== 'Apply') await addCopy(actor, item);
  else if (next.asksForState) await openPalette({ recipients: [actor], item });
  else await applyContent({ targets: [actor], item });
}
