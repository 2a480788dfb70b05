import {
  type Character,
  type EngineError,
  HOMEBREW,
  type LoadedGroup,
  type LoadedItem,
  type Messages,
  neverThrow,
  remembered,
  type Scalar,
  type PackRelease,
  type RulesIssue,
  type Ruleset,
  rulesetFor,
  type Sheet,
  type Source,
} from '../engine/index.ts';
import * as actions from './action-text.ts';
import {
  contentBlock,
  contentCard,
  contentDescription,
  type CopyValues,
  namedText,
  type WordedItem,
} from './block.ts';
import { Phrasebook, type Definitions, keyOf, type PackText, type TextKey } from './phrasebook.ts';
import {
  choicePrompt,
  type NamedChoice,
  type OptionContext,
  optionDescription,
  optionName,
} from './choice-text.ts';
import { type CharacterContext, entryName, sourceName } from './copy-names.ts';
import { changedKey, type KeyChange } from './changed-key.ts';
import { type ErrorContext, errorText } from './error-text.ts';
import { headline, type HeadlineOptions } from './headline.ts';
import { issueText } from './issue-text.ts';
import { argumentsOf, type ArgumentValue } from './message.ts';
import * as names from './names.ts';
import { repetitionOf } from './step-place.ts';
import { paramDescription, paramKeys, paramValueName } from './param-text.ts';
import {
  diceText,
  rollItemText,
  rollTargets,
  type WordedDice,
  type WordedRepeat,
  type WordedSummary,
} from './roll-text.ts';

/** Where text comes from. A `ruleset` alone is enough: it has its releases, and they have their text. */
export interface TextOptions extends Definitions {
  /** In lookup order, the reader's first. After these come the pack's default language and then any other. */
  languages?: readonly string[];
  releases?: readonly Pick<PackRelease, 'manifest' | 'i18n'>[];
  /** By language, then pack ID. These win over a release's own. */
  packs?: Readonly<Record<string, Readonly<Record<string, Messages>>>>;
  /** By language: translations of the standard text, such as `errors.<code>` and `issues.<code>`. */
  spec?: Readonly<Record<string, Messages>>;
  /** Told of each required key that is looked up and missing, at least once. */
  onMissing?: (key: TextKey) => void;
}

/** Words for keys, IDs and codes. A name that is missing comes back as its ID; optional text, as `undefined`. */
export interface Text extends Wording {
  /** This text for a ruleset, with the messages of any pack that it lacked. */
  forRuleset(ruleset: Ruleset): Text;
  /** This text with a character's homebrew added. */
  forCharacter(character: Character | undefined, ruleset?: Ruleset): Text;
}

type Wording = ReturnType<typeof contentWording> &
  ReturnType<typeof actionWording> &
  ReturnType<typeof sheetWording>;
type Values = Readonly<Record<string, ArgumentValue | undefined>>;
type Start = Parameters<typeof actions.creationKey>[0];

/** Builds the text of some packs for one reader. */
export function createText(options: TextOptions = {}): Text {
  const { languages = [], spec = {}, onMissing } = options;
  // `pt-BR` falls back to `pt` before the next language.
  const order = new Set(languages.flatMap((language) => [language, language.replace(/-.*/, '')]));
  return textOf(new Phrasebook([...order], packTexts(options), spec, definitionsOf(options), onMissing));
}

function definitionsOf({ ruleset, content, contentTypes, display }: Definitions): Definitions {
  return {
    ruleset,
    content: content ?? ruleset?.content,
    contentTypes: contentTypes ?? ruleset?.contentTypes,
    display: display ?? ruleset?.rules.display,
  };
}

function packTexts({ ruleset, releases = [], packs = {} }: TextOptions): Map<string, PackText> {
  const texts = new Map<string, Map<string, Messages>>();
  const add = (pack: string, language: string, messages: Messages) => {
    const text = texts.get(pack) ?? new Map<string, Messages>();
    const earlier = text.get(language);
    texts.set(
      pack,
      text.set(language, earlier && earlier !== messages ? { ...earlier, ...messages } : messages),
    );
  };
  for (const { manifest, i18n } of [...(ruleset?.sources ?? []), ...releases]) {
    for (const [language, messages] of defaultFirst(i18n, manifest.defaultLanguage))
      add(manifest.id, language, messages);
  }
  for (const [language, byPack] of Object.entries(packs)) {
    for (const [pack, messages] of Object.entries(byPack)) add(pack, language, messages);
  }
  return texts;
}

function defaultFirst(i18n: Readonly<Record<string, Messages>> = {}, first?: string): [string, Messages][] {
  return Object.entries(i18n).sort(([a], [b]) => Number(b === first) - Number(a === first));
}

function textOf(book: Phrasebook): Text {
  const byRuleset = new WeakMap<Ruleset, Text>();
  const over = (packs: Iterable<[string, PackText]>, definitions: Definitions) =>
    textOf(new Phrasebook(book.languages, new Map(packs), book.standardText, definitions, book.onMissing));

  const text: Text = {
    ...contentWording(book),
    ...actionWording(book),
    ...sheetWording(book),
    forRuleset(ruleset) {
      if (ruleset === book.definitions.ruleset) return text;
      const given = [...book.packs].filter(([pack]) => pack !== HOMEBREW || !book.definitions.ruleset);
      return remembered(byRuleset, ruleset, () =>
        over([...packTexts({ ruleset }), ...given], definitionsOf({ ruleset })),
      );
    },
    forCharacter(character, ruleset = book.definitions.ruleset) {
      if (ruleset) return text.forRuleset(character ? layeredRuleset(ruleset, character) : ruleset);
      const { i18n, defaultLanguage } = character?.homebrew ?? {};
      if (!i18n) return text;
      return over(
        [...book.packs, [HOMEBREW, new Map(defaultFirst(i18n, defaultLanguage))]],
        book.definitions,
      );
    },
  };
  return text;
}

/** Homebrew that doesn't load is the sheet's error to report; the packs' own text still serves. */
function layeredRuleset(ruleset: Ruleset, character: Character): Ruleset {
  return neverThrow(
    () => rulesetFor(ruleset, character),
    () => ruleset,
  );
}

function contentWording(book: Phrasebook) {
  const asCopy = (copy: string | names.NamedCopy) => (typeof copy === 'string' ? { item: copy } : copy);
  const partId = ({ item, templates = [] }: names.NamedCopy, part: string) => `${item} ${templates} ${part}`;
  return {
    /** A pack's message by key. */
    message: (pack: string, key: string, values: Values = {}) =>
      book.find({ pack, key }, argumentsOf(values)),
    /** A message that the pack must have; else `fallback`. */
    lookup: (key: TextKey, fallback = key.key) => book.required([key], fallback),
    /** The standard text by key. */
    specMessage: (key: string, values: Values = {}) => book.findStandard(key, argumentsOf(values)),
    /** The standard text for a key that it is known to have. */
    standard: (key: string, values: Values = {}) => book.standard(key, argumentsOf(values)),
    list: (items: readonly string[]) => book.list(items),
    pack: (pack: string) => book.required([{ pack, key: 'pack.name' }], pack),
    content: (item: string) => names.contentName(book, item),
    copy: (copy: names.NamedCopy) => names.copyName(book, copy),
    /** An item's aura; without a name of its own, the item's. */
    aura: (item: string, aura: string) => names.copyName(book, { item, aura }),
    /** Markdown. With `copy`, it has that copy's values, as a block does. */
    description: (item: string, copy?: CopyValues) => contentDescription(book, item, { copy }),
    namedText: (item: string, name: string, copy?: CopyValues) => namedText(book, item, name, copy),
    /** The card's header, as Markdown. */
    contentBlock: (item: LoadedItem, copy?: CopyValues, type?: WordedItem['type']) =>
      contentBlock(book, { item, copy, type }),
    /** The block and the description, as Markdown. */
    contentCard: (item: LoadedItem, copy?: CopyValues, type?: WordedItem['type']) =>
      contentCard(book, { item, copy, type }),
    type: (type: string) => book.once('type', type, () => names.typeName(book, type)),
    typeField: (type: string, field: string) => names.itemFieldName(book, type, field),
    typeFieldDescription: (type: string, field: string) =>
      book.find(keyOf('types.', type, `fields.${field}.description`)),
    /** An item field's value. */
    value: (type: string, field: string, value: Scalar) => names.itemValueName(book, type, field, value),
    templateField: (field: string) => names.templateFieldName(book, field),
    templateFieldDescription: (field: string) =>
      book.find(names.templateFieldKey(book, field, 'description')),
    stateKey: (copy: string | names.NamedCopy, key: string) =>
      book.once('stateKey', partId(asCopy(copy), key), () => names.stateKeyName(book, asCopy(copy), key)),
    stateValue: (copy: string | names.NamedCopy, key: string, value: Scalar) =>
      names.stateValueName(book, asCopy(copy), key, value),
    /** The state key or item field that a change reaches. */
    changedKey: (change: KeyChange, context?: CharacterContext) => changedKey(book, change, context),
    computed: (copy: string | names.NamedCopy, name: string) =>
      book.once('computed', partId(asCopy(copy), name), () =>
        book.first(names.copyKeys(book, asCopy(copy), `computed.${name}.name`)),
      ),
    tag: (tag: string, pack?: string) => names.tagName(book, tag, pack),
    tagDescription: (tag: string, pack?: string) => book.first(names.tagKeys(book, tag, 'description', pack)),
    /** Content, else a field, else a tag, else the value. */
    setMember: (value: Scalar, pack?: string) => names.memberName(book, value, pack),
  };
}

function actionWording(book: Phrasebook) {
  const optional = (action: string, suffix: string) => book.first(actions.actionKeys(book, action, suffix));
  return {
    action: (action: string) => book.once('action', action, () => actions.actionName(book, action)),
    /** Markdown. */
    actionDescription: (action: string) =>
      book.once('actionDescription', action, () => optional(action, 'description')),
    /** `addedBy` is as describeAction gives it, for a parameter that content adds to the action. */
    param: (action: string, param: string, addedBy?: string) =>
      book.required(paramKeys(book, { action, param, addedBy }), param),
    paramDescription: (action: string, param: string, addedBy?: string) =>
      paramDescription(book, { action, param, addedBy }),
    paramValue: (action: string, param: string, value: Scalar, addedBy?: string) =>
      paramValueName(book, { action, param, addedBy }, value),
    /** Which pass and participant a step's path names, in a run of the action `started`. */
    repetition: (started: string, path: string) => repetitionOf(book, started, path),
    role: (action: string, role: string) => optional(action, `participants.${role}.name`) ?? role,
    result: (action: string, result: string) => actions.resultName(book, action, result),
    step: (step: actions.StepReference) => actions.stepName(book, step),
    stepPrompt: (step: actions.StepReference) => actions.stepPrompt(book, step),
    band: (set: string, band: string) => actions.bandName(book, set, band),
    situational: (id: string) => actions.situationalName(book, id),
    situationalValue: (id: string, value: string) =>
      book.required([keyOf('situational.', id, `values.${value}.name`)], value),
    tally: (tally: string, pack?: string) => actions.tallyName(book, tally, pack),
    dice: (items: readonly WordedDice[], repeat?: WordedRepeat) => diceText(book, items, repeat),
    rollItem: (item: Parameters<typeof rollItemText>[1], context?: CharacterContext) =>
      rollItemText(book, item, context),
    rollTargets: (summary: WordedSummary) => rollTargets(book, summary),
    offer: (offer: actions.NamedOffer) => actions.offerName(book, offer),
    /** Markdown. */
    offerDescription: (offer: actions.NamedOffer) =>
      book.first(actions.followUpKeys(book, offer.followUp, 'description')),
    creation: (start: Start) =>
      book.required([actions.creationKey(start, 'name')], typeof start === 'string' ? start : start.id),
    creationDescription: (start: Start) => book.find(actions.creationKey(start, 'description')),
  };
}

function sheetWording(book: Phrasebook) {
  return {
    /** `name` is the `name` of the field's value on the sheet. */
    field: (field: string, { short = false, name }: { short?: boolean; name?: string } = {}) => {
      const word = () =>
        (short ? names.fieldShortName(book, field, name) : undefined) ?? names.fieldName(book, field, name);
      return name === undefined ? book.once(short ? 'shortField' : 'field', field, word) : word();
    },
    /** Markdown. */
    fieldDescription: (field: string) =>
      book.once('fieldDescription', field, () => book.find(keyOf('fields.', field, 'description'))),
    fieldValue: (field: string, value: Scalar) => names.fieldValueName(book, field, value),
    unit: (unit: string, pack: string, form: 'name' | 'short' = 'name') =>
      names.unitName(book, unit, pack, form),
    group: (group: LoadedGroup) => names.groupLabel(book, group),
    /** A section's label; without one, its key. */
    section: (group: LoadedGroup, key: string | number) =>
      book.first(names.groupKeys(book, group, `sections.${key}.name`)) ?? String(key),
    link: (slot: string) => book.find(keyOf('links.', slot, 'name')) ?? slot,
    headline: (sheet: Sheet, character: Character, options?: HeadlineOptions) =>
      headline(book, sheet, character, options),
    choicePrompt: (choice: NamedChoice) => choicePrompt(book, choice),
    option: (option: string | number, context?: OptionContext) => optionName(book, option, context),
    /** Markdown. */
    optionDescription: (option: string | number, { choice }: Pick<OptionContext, 'choice'>) =>
      choice && optionDescription(book, option, choice),
    /** A copy or an applied entry, by its instance ID. */
    entry: (id: string, context: CharacterContext) => entryName(book, id, context),
    /** Where a breakdown line, a roll item or a rules issue came from. */
    source: (source: Source, context?: CharacterContext) => sourceName(book, source, context),
    error: (error: EngineError, context?: ErrorContext) => errorText(book, error, context),
    issue: (issue: RulesIssue, context?: CharacterContext) => issueText(book, issue, context),
  };
}
