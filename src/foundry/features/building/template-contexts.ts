import type { Control } from '../../core/ui/controls.ts';
import type { TemplateContexts } from '../../core/ui/template-contexts.ts';

declare module '../../core/ui/template-contexts.ts' {
  interface TemplateContexts {
    'building/homebrew': HomebrewContext;
  }
}

/** The form in which a homebrew item is made or edited. */
export interface HomebrewContext {
  name: Control;
  /** The name of the content that this is a copy of. */
  original: string | undefined;
  fields: Control[];
  limits: Control[];
  description: Control;
  icons: TemplateContexts['applying/icons'];
  keep: Control | false;
}
