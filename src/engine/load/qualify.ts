import type { Catalog } from './catalog.ts';
import { visitDocuments, type Visitor } from './layout/index.ts';
import type { Pack } from './packs.ts';
import type { Report } from './problems.ts';

/** A pack with each of its references replaced by the qualified ID that it names. */
export function qualifyPack(pack: Pack, catalog: Catalog, report: Report): Pack {
  const visitor: Visitor = {
    reference(id, reference, walk) {
      const resolved = catalog.resolve(id, reference, pack);
      if (resolved === undefined && !reference.optional) {
        report('unknown-reference', { kind: reference.kind, id, pack: pack.id }, pack.at + walk.pointer);
      }
      return resolved;
    },
  };
  return visitDocuments(pack, visitor, catalog.declarationsFor(pack));
}
