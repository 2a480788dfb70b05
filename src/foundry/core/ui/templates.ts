import { remembered } from '../../../engine/index.ts';
import { templatePath } from '../base/index.ts';
import type { TemplateContexts, TemplateName } from './template-contexts.ts';

type Template = (context: object) => string;

/** The templates that other templates include. `ui/control` is included as `{{> ocf-control}}`. */
const PARTIALS = [
  'ui/control',
  'ui/card',
  'sheet/tile',
  'sheet/widget',
  'sheet/star',
  'rolling/log',
  'rolling/roll-head',
  'rolling/arithmetic',
  'rolling/badge',
  'rolling/row-head',
  'summary/value',
  'applying/icons',
  'applying/duration',
] as const satisfies TemplateName[];

/** The name of a partial. The check of the templates reads this type. */
export type PartialName = (typeof PARTIALS)[number];

const loading = new Map<string, Promise<unknown>>();
const loaded = new Map<string, Template>();

function load(name: TemplateName): Promise<unknown> {
  return remembered(loading, name, async () => {
    const id = PARTIALS.some((partial) => partial === name) ? name.replace(/.*\//, 'ocf-') : undefined;
    try {
      loaded.set(name, await foundry.applications.handlebars.getTemplate(templatePath(name), id));
    } catch (error) {
      loading.delete(name);
      throw error;
    }
  });
}

/** Fetches some templates and all the partials, each only once. Await it before `drawTemplate`. */
export async function loadTemplates(names: Iterable<TemplateName>): Promise<void> {
  await Promise.all([...PARTIALS, ...names].map(load));
}

/** Makes a new element from a loaded template, which must have exactly one root element. */
export function drawTemplate<Name extends TemplateName>(
  name: Name,
  context: TemplateContexts[Name],
): HTMLElement {
  const holder = document.createElement('template');
  holder.innerHTML = loaded.get(name)?.(context) ?? '';
  const root = holder.content.firstElementChild;
  if (!(root instanceof HTMLElement)) throw new Error(`The template ${name} is not loaded, or is empty.`);
  return document.adoptNode(root);
}
