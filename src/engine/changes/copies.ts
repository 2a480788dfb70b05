import { int } from '../../formula/index.ts';
import { fail } from '../errors.ts';
import type { ChangeOf, Entry } from '../shapes/index.ts';
import { contentOf, templateApplies, type Content } from '../sheet/index.ts';
import type { Batch } from './batch.ts';
import { amountFor, checkRange } from './checks.ts';
import { choose } from './choices.ts';
import { appendEntry, editCopy, formulaDefaults, listFor, ownedCopy, withState } from './entries.ts';
import { picksIn } from './pick-trees.ts';
import { aimedCopies } from './queries.ts';
import { findEntry } from './snapshot.ts';
import { checkBounds, copyState, typedState } from './state.ts';

/** The content that a copy or an applied entry can be of: any but a template. */
export function holdableContent({ ruleset }: Batch, id: string): Content {
  const content = contentOf(ruleset, id);
  return content && content.item.type !== 'template' ? content : fail('unknown-id', { id });
}

function checkApplies(batch: Batch, template: Content, { item }: Content): void {
  if (templateApplies(batch.snapshot.reading, template.item, item)) return;
  fail('template-not-applicable', { template: template.item.id, item: item.id });
}

/** Saves the formula defaults of some of a copy's state keys, which must be within their bounds. */
function saveFormulaDefaults(batch: Batch, id: string, declarers: readonly Content[]): void {
  const copy = ownedCopy(batch, id);
  const defaults = formulaDefaults(
    copy,
    declarers.flatMap(({ state }) => [...state.keys()]),
  );
  checkBounds(batch, copyState(batch, copy), defaults);
  editCopy(batch, copy, (entry) => withState(entry, defaults));
}

/** Checks a new copy's picks by choosing each in turn, then saves them as they were given. */
function addPicks(batch: Batch, { id, choices }: Entry): void {
  if (!choices) return;
  for (const { path, pick } of picksIn(choices, { entry: id, choice: [] })) {
    choose(batch, { path, option: pick.option });
    const name = String(pick.option);
    typedState({ name, declarations: contentOf(batch.ruleset, name)?.state ?? new Map() }, pick.state);
  }
  editCopy(batch, ownedCopy(batch, id), (entry) => ({ ...entry, choices }));
}

/** Adds a copy to the list of its content type. */
export function addItem(batch: Batch, { entry }: ChangeOf<'addItem'>): void {
  const { choices: _, ...unpicked } = entry;
  batch.claimId(entry.id);
  const content = holdableContent(batch, entry.item);
  const templates = (entry.templates ?? []).map(
    (id) => contentOf(batch.ruleset, id) ?? fail('unknown-id', { id }),
  );
  for (const template of templates) checkApplies(batch, template, content);
  if (entry.equipped && !content.type?.equippable) fail('not-equippable', { entry: entry.id });
  appendEntry(batch, listFor(content), unpicked);
  if (entry.state) {
    const copy = ownedCopy(batch, entry.id);
    const state = typedState(copyState(batch, copy), entry.state);
    editCopy(batch, copy, (added) => ({ ...added, state }));
  }
  saveFormulaDefaults(batch, entry.id, [content, ...templates]);
  addPicks(batch, entry);
}

/** Removes copies. It goes by the file, so that an entry which the sheet skips can still be cleared away. */
export function removeItem(batch: Batch, change: ChangeOf<'removeItem'>): void {
  const { snapshot } = batch;
  const ids =
    change.entry === undefined ? aimedCopies(batch, change).map(({ target }) => target.id) : [change.entry];
  for (const id of ids) {
    const found = findEntry(batch.character, id);
    const standard = snapshot.standardCopy(id);
    if (standard && (!found || found.entry.item === standard.item.id)) fail('standard-copy', { entry: id });
    const { list, position } = found?.place ?? fail('not-owned', { entry: id });
    batch.write({ [list]: batch.character[list]?.filter((_, index) => index !== position) });
  }
}

/** Equips or unequips carried copies. */
export function equip(batch: Batch, change: ChangeOf<'equip'>): void {
  for (const { target: copy } of aimedCopies(batch, change)) {
    if (copy.place.list !== 'inventory') fail('not-owned', { entry: copy.id });
    if (!copy.content.type?.equippable) fail('not-equippable', { entry: copy.id });
    editCopy(batch, copy, (entry) => ({ ...entry, equipped: change.equipped }));
  }
}

/** Sets copies' quantity, or adds to it. */
export function setOrAdjustQuantity(batch: Batch, change: ChangeOf<'setQuantity' | 'adjustQuantity'>): void {
  const isSet = change.type === 'setQuantity';
  for (const { target: copy, operand } of aimedCopies(batch, change, isSet ? change.value : change.by)) {
    const start = isSet ? 0 : (copy.entry.quantity ?? 1);
    const quantity = int(start + amountFor('quantity', 'integer', operand));
    checkRange('quantity', quantity, { min: 0 });
    editCopy(batch, copy, (entry) => ({ ...entry, quantity }));
  }
}

/** Saves a template on a copy, with the formula defaults of the template's own state keys. */
export function applyTemplate(batch: Batch, { entry: id, template }: ChangeOf<'applyTemplate'>): void {
  const copy = ownedCopy(batch, id);
  const content = contentOf(batch.ruleset, template);
  if (content?.item.type !== 'template') return fail('unknown-id', { id: template });
  checkApplies(batch, content, copy.content);
  const { templates = [] } = copy.entry;
  if (templates.includes(template)) fail('duplicate-id', { id: template });
  editCopy(batch, copy, (entry) => ({ ...entry, templates: [...templates, template] }));
  saveFormulaDefaults(batch, id, [content]);
}

/** Takes a saved template off a copy, with the state that only it declares. */
export function removeTemplate(batch: Batch, { entry: id, template }: ChangeOf<'removeTemplate'>): void {
  const copy = ownedCopy(batch, id);
  const { templates = [], state } = copy.entry;
  if (!templates.includes(template)) fail('not-picked', { option: template, entry: id });
  editCopy(batch, copy, (entry) => ({
    ...entry,
    templates: templates.filter((other) => other !== template),
  }));
  const declared = contentOf(batch.ruleset, template)?.state;
  if (!state || !declared?.size) return;
  const rest = ownedCopy(batch, id);
  const left = Object.entries(state).filter(([key]) => !declared.has(key) || rest.declarations.has(key));
  editCopy(batch, rest, (entry) => ({ ...entry, state: Object.fromEntries(left) }));
}
