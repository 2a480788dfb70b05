export {};

declare module '../../core/ui/template-contexts.ts' {
  interface TemplateContexts {
    'loot/call': { name: string };
    'loot/window': { isClosed: boolean } | OpenLoot;
  }
}

interface OpenLoot {
  name: string;
  items: { entry: string; label: string; img: string | undefined }[];
  takers: { uuid: string; name: string; selected: boolean }[];
  hasChoice: boolean;
}
