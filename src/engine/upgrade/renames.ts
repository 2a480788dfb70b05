import { itemFieldsOf, qualify, resolveReference, type LoadedField, type Ruleset } from '../load/index.ts';
import { getOwn } from '../records.ts';
import type { ValueDecl } from '../shapes/index.ts';

type Renamed = 'content' | 'field' | 'contentType';

/**
 * What IDs mean part-way through an upgrade. No ruleset describes the versions in between, so a
 * definition is followed back through the renames so far to the old ruleset, else sought in the new.
 */
export class Renames {
  /** By kind, from each current ID to the one in the old ruleset. */
  private readonly originals: Record<Renamed, Map<string, string>> = {
    content: new Map(),
    field: new Map(),
    contentType: new Map(),
  };

  constructor(
    /** With the character's homebrew. */
    readonly from: Ruleset,
    readonly to: Ruleset,
  ) {}

  record(kind: Renamed, from: string, to: string): void {
    const original = this.original(kind, from);
    this.originals[kind].delete(from);
    this.originals[kind].set(to, original);
  }

  /** The old ruleset's ID for a current one. */
  original(kind: Renamed, id: string): string {
    return this.originals[kind].get(id) ?? id;
  }

  /** The current ID for one of the old ruleset. */
  current(kind: Renamed, id: string): string {
    for (const [current, original] of this.originals[kind]) if (original === id) return current;
    return id;
  }

  field(id: string): LoadedField | undefined {
    return getOwn(this.from.fields, this.original('field', id)) ?? getOwn(this.to.fields, id);
  }

  /** An item's current content type. */
  typeOf(item: string): string | undefined {
    const type = getOwn(this.from.content, this.original('content', item))?.type;
    return type === undefined ? getOwn(this.to.content, item)?.type : this.current('contentType', type);
  }

  /** The content type that a step of a pack's script names, which may be a dependency's. */
  namedType(name: string, pack: string): string {
    const named = (ruleset: Ruleset) => resolveReference(ruleset, 'contentType', name, pack);
    return named(this.to) ?? named(this.from) ?? qualify(pack, name);
  }

  /** The declaration of an item's field, under its old name or its new one. */
  itemField(item: string, name: string): ValueDecl | undefined {
    const { appliesTo } = getOwn(this.from.content, item) ?? {};
    const type = appliesTo?.[0] ? this.current('contentType', appliesTo[0].type) : (this.typeOf(item) ?? '');
    return (
      itemFieldsOf(this.from, this.original('contentType', type)).get(name) ??
      itemFieldsOf(this.to, type).get(name)
    );
  }
}
