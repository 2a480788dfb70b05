import type { Control } from './controls.ts';
import type { Explanation } from './explainer.ts';
import type { ImportStatus } from './files.ts';
import type { MenuItem } from './menu.ts';

/**
 * The data that each template is drawn from, by the template's name: `ui/menu` is templates/ui/menu.hbs.
 * Each feature adds its templates from a `template-contexts.ts` of its own. `npm run typecheck` compares both the
 * code and the templates with these types.
 *
 * A field that is always given, though it may be empty, is written `T | undefined` and not with `?`. Code that
 * misspells it then fails to compile.
 */
export interface TemplateContexts {
  'ui/card': ContentCard;
  'ui/control': Control;
  'ui/explanation': Explanation;
  'ui/form': { text?: string; controls?: readonly Control[] };
  'ui/menu': { items: (MenuItem & { isChoice: boolean })[] };
  'ui/posted-text': { label: string; typeLabel: string; img: string | undefined; card: ContentCard };
  'ui/prompt': { confirm: string | undefined; extras: Choice[] | undefined; problem: string };
  'sheet/repair': { parts: { text: string; isWhole: boolean }[] };
  'transfer/status': ImportStatus;
  'writer/approvals': {
    lines: { text: string; times: number | undefined }[];
    total: number | undefined;
    last: number;
  };
}

/** The name of a template: its path under templates/, without `.hbs`. */
export type TemplateName = keyof TemplateContexts;

/** Any one template, together with the data for that template. */
export type TemplateWithContext = {
  [Name in TemplateName]: { template: Name; context: TemplateContexts[Name] };
}[TemplateName];

/** The context of a template that reads nothing. */
export type NoContext = Record<string, never>;

/** A value to choose, and what the user reads for it. */
export interface Choice {
  value: string;
  label: string;
}

/** One `<option>` of a `<select>`. */
export interface SelectOption extends Choice {
  selected: boolean;
}

/** A label and its value, both ready to show: "Speed", "30 ft". */
export interface LabelledText {
  label: string;
  text: string;
}

/** The rules text of an item, a spell or other content. */
export interface ContentCard {
  blockHtml: string | undefined;
  fields: LabelledText[];
  textsHtml: string[];
  /** The OCF templates that are applied to the item, such as "+1". */
  templates: { label: string; descriptionHtml: string | undefined }[];
}
