import type { NoContext } from '../../core/ui/template-contexts.ts';

declare module '../../core/ui/template-contexts.ts' {
  interface TemplateContexts {
    'self-check/invitation': NoContext;
    'self-check/report': {
      summary: string;
      failures: { id: string; meaning: string }[];
      needs: string[];
      text: string;
    };
  }
}
