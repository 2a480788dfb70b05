export {};

declare module '../../core/ui/template-contexts.ts' {
  interface TemplateContexts {
    'transfer/quick-start': QuickStartContext;
    'transfer/returning': { names: string };
  }
}

/** A game, with the ready-made characters that are listed for it. */
interface GameRow {
  pack: string | undefined;
  name: string;
  hasRandom?: boolean;
  /** Whether none of its creation starts makes a foe. */
  lacksFoes?: boolean;
  characters: { key: string; name: string; detail: string | null | undefined; mayBeHero: boolean }[];
  more: number;
}

interface QuickStartContext {
  games: GameRow[];
  search: string;
  isSearching: boolean;
  most: number;
  placing: { name?: string; count?: number };
}
