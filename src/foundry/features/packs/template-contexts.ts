import type { Control } from '../../core/ui/controls.ts';
import type { LabelledText, NoContext } from '../../core/ui/template-contexts.ts';

declare module '../../core/ui/template-contexts.ts' {
  interface TemplateContexts {
    'packs/campaigns': { campaigns: Campaign[]; behind: number; mayRevert: boolean } | NoContext;
    'packs/fetching': { isOpen: boolean; official: { package: string; id: string; name: string }[] };
    'packs/list': { isGM: boolean };
    'packs/needed': { lines: string[]; controls: Control[]; failures: { text: string }[] | undefined };
    'packs/report': UpgradeReport & { difference: string; tokens: number };
    'packs/report-all': { shared: string | undefined; rows: UpgradeRow[] };
    'packs/rows': { rows: PackRow[] };
  }
}

/** A game, and the add-ons that this world uses with it. */
interface Campaign {
  game: string;
  name: string;
  hasOrder: boolean;
  addOns: { id: string; name: string; isOn: boolean; isLeftOut: boolean; mayMove: boolean }[];
}

/** What an upgrade would do to one character. */
interface UpgradeReport {
  values: LabelledText[];
  steps: string[];
  errors: string[];
  pending: number;
}

interface UpgradeRow {
  uuid: string;
  name: string;
  /** How its packs change, unless that is the same for all. */
  difference: string | undefined;
  report?: UpgradeReport;
  notes: string[];
}

/** One version of a pack. One that failed to load has a `problem`, and little else. */
interface PackRow {
  pin: string;
  id: string;
  name: string;
  version: string;
  source: string;
  license?: string;
  removable?: boolean;
  users?: number;
  tokens?: number;
  needs?: string;
  order?: string;
  problem?: string;
  warnings?: string[];
  conflicts?: string[];
  notices?: string[];
}
