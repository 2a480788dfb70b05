import {
  asData,
  type Data,
  DOCUMENT_OWNERSHIP_LEVELS,
  ForcedReplacement,
  isData,
  TOKEN_DISPLAY_MODES,
  TOKEN_DISPOSITIONS,
} from '../../shared/index.ts';
import { DialogV2 } from '../applications/dialog.ts';
import { renderTemplate } from '../applications/templates.ts';
import { CONFIG, game } from '../core/globals.ts';
import { escapeHTML } from '../core/html.ts';
import { i18n } from '../core/i18n.ts';
import type { Document } from '../documents/document.ts';
import type { TokenDocument } from '../documents/token-document.ts';

/** A row of a form: a list if it has choices, else an input for its kind of value. */
export interface FormField {
  name: string;
  label: string;
  value: unknown;
  hint?: string;
  choices?: Record<string, string>;
}

/** The markup of a form's rows. */
export function renderFields(fields: FormField[]): Promise<string> {
  return renderTemplate('templates/fields.hbs', {
    fields: fields.map((field) => ({ ...field, kind: typeof field.value })),
  });
}

async function ask(title: string, label: string, fields: FormField[]): Promise<Data | undefined> {
  // Text would be sanitized, which takes the name from an input that is called "name".
  const content = Object.assign(document.createElement('div'), { innerHTML: await renderFields(fields) });
  const answer = await DialogV2.input({
    window: { title },
    content,
    ok: { label },
  });
  return isData(answer) ? answer : undefined;
}

/** Choices from constants: `OWNER_HOVER` reads "Owner hover". */
function choicesOf(constants: Record<string, number>): Record<string, string> {
  const words = (name: string) => name.charAt(0) + name.slice(1).toLowerCase().replace('_', ' ');
  return Object.fromEntries(Object.entries(constants).map(([name, value]) => [value, words(name)]));
}

/** Asks for a name and a type, creates the document and opens its sheet. */
export async function createDialog(documentClass: typeof Document): Promise<unknown> {
  const { documentName } = documentClass;
  const types = (game.documentTypes[documentName] ?? []).filter((type) => type !== 'base');
  const choices = Object.fromEntries(
    types.map((type) => [type, i18n.localize(`TYPES.${documentName}.${type}`)]),
  );
  const title = `Create ${documentName}`;
  const answer = await ask(title, title, [
    { name: 'name', label: 'Name', value: '' },
    ...(types.length > 0 ? [{ name: 'type', label: 'Type', value: types[0], choices }] : []),
  ]);
  return (
    answer &&
    documentClass.create(
      { ...answer, name: String(answer.name).trim() || documentName },
      { renderSheet: true },
    )
  );
}

/** Deletes a document if the user is sure. */
export async function confirmDeletion(document: Document): Promise<void> {
  const content = `<p>${escapeHTML(document._source.name)} will be deleted for good.</p>`;
  if (await DialogV2.confirm({ window: { title: `Delete ${document.documentName}` }, content }))
    await document.delete();
}

/** Asks what each player may do with a document. */
export async function configureOwnership(document: Document): Promise<void> {
  const { INHERIT, ...levels } = DOCUMENT_OWNERSHIP_LEVELS;
  const ownership = asData(document._source.ownership);
  const answer = await ask('Configure Ownership', 'Save Changes', [
    { name: 'default', label: 'All Players', value: ownership.default, choices: choicesOf(levels) },
    ...game.users.players.map(({ id, name }) => ({
      name: id,
      label: name,
      value: ownership[id] ?? INHERIT,
      choices: choicesOf(DOCUMENT_OWNERSHIP_LEVELS),
    })),
  ]);
  const given = Object.entries(answer ?? {}).filter(([, level]) => level !== INHERIT);
  if (answer) await document.update({ ownership: new ForcedReplacement(Object.fromEntries(given)) });
}

function trackableAttributes(type?: string): Record<string, string> {
  const tokens = CONFIG.Token.documentClass as typeof TokenDocument;
  const choices = tokens.getTrackedAttributeChoices(tokens.getTrackedAttributes(type));
  return { '': 'None', ...Object.fromEntries(choices.map(({ value, label }) => [value, label])) };
}

/** Asks for a token's name, side and bars. */
export async function configureToken(token: TokenDocument): Promise<void> {
  const modes = choicesOf(TOKEN_DISPLAY_MODES);
  const attributes = trackableAttributes(token.actor?.type);
  const answer = await ask(`Token: ${token.name}`, 'Update Token', [
    { name: 'name', label: 'Name', value: token.name },
    { name: 'displayName', label: 'Display Name', value: token.displayName, choices: modes },
    {
      name: 'disposition',
      label: 'Disposition',
      value: token.disposition,
      choices: choicesOf(TOKEN_DISPOSITIONS),
    },
    { name: 'actorLink', label: 'Link Actor Data', value: token.actorLink },
    { name: 'sight.enabled', label: 'Vision Enabled', value: token.sight.enabled },
    { name: 'displayBars', label: 'Display Bars', value: token.displayBars, choices: modes },
    ...[1, 2].map((n) => ({
      name: `bar${n}.attribute`,
      label: `Bar ${n}`,
      value: asData(token._source[`bar${n}`]).attribute ?? '',
      choices: attributes,
    })),
  ]);
  if (answer && (await token.update(answer))) token._onRelatedUpdate();
}
