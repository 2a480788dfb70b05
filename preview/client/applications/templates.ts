import Handlebars from 'handlebars';
import { asData, type Data } from '../../shared/index.ts';
import { escapeHTML } from '../core/html.ts';
import { i18n } from '../core/i18n.ts';

const OWN_TEMPLATES = import.meta.glob<string>('../templates/*.hbs', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const RUNTIME = { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true };

const compiled = new Map<string, Promise<Handlebars.TemplateDelegate>>();

async function compile(path: string): Promise<Handlebars.TemplateDelegate> {
  const own = OWN_TEMPLATES[`../${path}`];
  if (own) return Handlebars.compile(own);
  if (!path.startsWith('modules/')) throw new Error(`The template path "${path}" must start with modules/.`);
  const response = await fetch(path);
  if (!response.ok) throw new Error(`The template "${path}" does not exist.`);
  return Handlebars.compile(await response.text());
}

/** Fetches a template once, and registers it as a partial. */
export async function getTemplate(path: string, id = path): Promise<Handlebars.TemplateDelegate> {
  const loading = compiled.get(path) ?? compile(path);
  compiled.set(path, loading);
  const template = await loading;
  Handlebars.registerPartial(id, template);
  return template;
}

/** Registers partials: under their paths, or under the keys of a record. */
export function loadTemplates(paths: string[] | Record<string, string>): Promise<unknown[]> {
  return Promise.all(
    Object.entries(paths).map(([id, path]) => getTemplate(path, Array.isArray(paths) ? path : id)),
  );
}

/** Foundry's `renderTemplate`. */
export async function renderTemplate(path: string, data: object = {}): Promise<string> {
  return (await getTemplate(path))(data, RUNTIME);
}

interface Call {
  hash: Data;
}

function selectOptions(choices: unknown, { hash }: Call): Handlebars.SafeString {
  const selected = (hash.selected instanceof Set ? [...hash.selected] : [hash.selected].flat()).map(String);
  const entries = Object.entries(choices ?? {}).map(([key, choice]) => {
    if (typeof choice !== 'object') return [key, choice];
    const fields = asData(choice);
    return [fields[String(hash.valueAttr ?? 'value')] ?? key, fields[String(hash.labelAttr ?? 'label')]];
  });
  const options = [...(hash.blank === undefined ? [] : [['', hash.blank]]), ...entries].map(
    ([value, label]) => {
      const text = escapeHTML(hash.localize ? i18n.localize(String(label)) : label);
      return `<option value="${escapeHTML(value)}"${selected.includes(String(value)) ? ' selected' : ''}>${text}</option>`;
    },
  );
  return new Handlebars.SafeString(options.join(''));
}

function numberFormat(value: unknown, { hash }: Call): string {
  const text = Number(value).toFixed(Number(hash.decimals ?? 0));
  return hash.sign && Number(value) >= 0 ? `+${text}` : text;
}

Handlebars.registerHelper({
  localize: (key: unknown, { hash }: Call) =>
    i18n.localize(String(key), Object.keys(hash).length > 0 ? hash : undefined),
  // Foundry's does not escape what it joins.
  concat: (...parts: unknown[]) => new Handlebars.SafeString(parts.slice(0, -1).join('')),
  checked: (value: unknown) => (value ? 'checked' : ''),
  disabled: (value: unknown) => (value ? 'disabled' : ''),
  ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
  object: ({ hash }: Call) => hash,
  numberFormat,
  selectOptions,
  eq: (a: unknown, b: unknown) => a === b,
  ne: (a: unknown, b: unknown) => a !== b,
  lt: (a: number, b: number) => a < b,
  gt: (a: number, b: number) => a > b,
  lte: (a: number, b: number) => a <= b,
  gte: (a: number, b: number) => a >= b,
  not: (value: unknown) => !value,
  and: (...values: unknown[]) => values.slice(0, -1).every(Boolean),
  or: (...values: unknown[]) => values.slice(0, -1).some(Boolean),
});
