export {};

declare module '../../core/ui/template-contexts.ts' {
  interface TemplateContexts {
    'turns/line': { characters: { name: string; text: string }[] };
  }
}
