import type { NoContext } from '../../core/ui/template-contexts.ts';

declare module '../../core/ui/template-contexts.ts' {
  interface TemplateContexts {
    'notes/editor': NoContext;
    'notes/note': { flag: string; label: string; html: string; editable: boolean };
  }
}
