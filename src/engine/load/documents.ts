import { Catalog } from './catalog.ts';
import { expandPacks } from './families.ts';
import { visitDocuments, type Visitor } from './layout/index.ts';
import { packsOf, type Pack } from './packs.ts';
import { perRuleset } from './per-ruleset.ts';
import type { Report } from './problems.ts';
import { qualifyPack } from './qualify.ts';
import type { Ruleset } from './ruleset.ts';

/** A ruleset's packs have loaded once, so they have no problems left. */
const ignore: Report = () => undefined;

const documents = perRuleset(({ sources }) => {
  const written = expandPacks(packsOf(sources), ignore);
  const catalog = new Catalog(written);
  return { written, catalog, qualified: written.map((pack) => qualifyPack(pack, catalog, ignore)) };
});

/** A ruleset's packs as they were merged: expanded, and with their references qualified. */
export function qualifiedPacks(ruleset: Ruleset): readonly Pack[] {
  return documents(ruleset).qualified;
}

/** Visits the rules and content of one of a ruleset's packs, with its references as written or qualified. */
export function visitPack(
  ruleset: Ruleset,
  id: string,
  form: 'written' | 'qualified',
  visitor: Visitor,
): void {
  const { [form]: packs, catalog } = documents(ruleset);
  const pack = packs.find((candidate) => candidate.id === id);
  if (pack) visitDocuments(pack, visitor, catalog.declarationsFor(pack));
}
