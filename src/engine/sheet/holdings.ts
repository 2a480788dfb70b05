import type { ValueRecord } from '../../formula/index.ts';
import { engineError, type EngineError, type ErrorCode } from '../errors.ts';
import type { Ruleset } from '../load/index.ts';
import { pointer } from '../records.ts';
import type { AppliedEntry, Character, Entry } from '../shapes/index.ts';
import { Applied, Copy, templateApplies, type CopyList, type CopyTemplate, type EntryPlace } from './copy.ts';
import type { Inputs } from './inputs.ts';
import { ItemViews } from './item-views.ts';
import type { FilledLinks } from './links.ts';
import { contentOf, type Content } from './mechanics.ts';
import { Reader } from './reader.ts';
import { stateErrors } from './state.ts';

/** A character with what was read from its file once for all rounds of activation. */
export interface Subject {
  ruleset: Ruleset;
  character: Character;
  inputs: Inputs;
  links: FilledLinks;
}

/** What the rules and active content add to a character's file. */
export interface Additions {
  /** Standard copies by instance ID, in the order found. */
  standard: Map<string, Content>;
  /** Kept templates by their copy's instance ID, then by their own ID. */
  kept: Map<string, Map<string, CopyTemplate>>;
}

const LISTS: readonly CopyList[] = ['features', 'inventory'];
const NO_TEMPLATES: readonly CopyTemplate[] = [];

/** A character's copies and applied entries, without those that its ruleset can't take. */
export class Holdings {
  /** In instance order: `features`, then `inventory`. */
  readonly copies: readonly Copy[] = [];
  readonly applied: Applied[] = [];
  readonly errors: EngineError[] = [];
  /** Reads input fields only, as activation conditions, item fields and state formulas do. */
  readonly reader: Reader;
  readonly items: ItemViews;
  /** The `character` root. */
  readonly character: ValueRecord;
  readonly #ruleset: Ruleset;
  readonly #additions: Additions;
  readonly #byId = new Map<string, Copy>();
  readonly #appliedById = new Map<string, Applied>();
  #aggregated: ValueRecord[] | undefined;

  constructor({ ruleset, character, inputs, links }: Subject, additions: Additions) {
    this.#ruleset = ruleset;
    this.#additions = additions;
    this.character = new CharacterRoot(character, this);
    const readable = { character: this.character, links, field: inputs.raw, copies: this.aggregated };
    this.reader = new Reader(ruleset, () => readable);
    this.items = new ItemViews(this.reader);
    const saved = LISTS.map((list) => this.#savedCopies(character, list));
    this.copies = LISTS.flatMap((list, i) => [...(saved[i] ?? []), ...this.#unsavedCopies(list)]);
    character.applied?.forEach((entry, position) => this.#addApplied(entry, pointer('applied', position)));
  }

  /** The copy with an instance ID, or else the applied entry. */
  get(id: string): Copy | Applied | undefined {
    return this.#byId.get(id) ?? this.#appliedById.get(id);
  }

  /** The copies of one list. */
  listOf(list: CopyList): Copy[] {
    return this.copies.filter((copy) => copy.place.list === list);
  }

  /** The copies as the aggregates go over them, `inventory` first. */
  readonly aggregated = (): readonly ValueRecord[] =>
    (this.#aggregated ??= [...this.listOf('inventory'), ...this.listOf('features')].map((copy) =>
      copy.aggregated(),
    ));

  #savedCopies(character: Character, list: CopyList): Copy[] {
    const copies: Copy[] = [];
    character[list]?.forEach((entry, position) => {
      const content = contentOf(this.#ruleset, entry.item);
      const standard = this.#additions.standard.get(entry.id) ?? content;
      const at = `/${list}/${position}`;
      if (this.#byId.has(entry.id) || standard !== content)
        this.#refuse('duplicate-id', entry.id, `${at}/id`);
      else if (!content) this.#refuse('unknown-id', entry.item, `${at}/item`);
      else copies.push(this.#copyOf(entry, { list, position }, content, at));
    });
    return copies;
  }

  #unsavedCopies(list: CopyList): Copy[] {
    const copies = [];
    for (const [id, content] of this.#additions.standard) {
      if (this.#byId.has(id) || list !== (content.type?.carried ? 'inventory' : 'features')) continue;
      copies.push(this.#copyOf({ id, item: content.item.id }, { list, position: undefined }, content, ''));
    }
    return copies;
  }

  #copyOf(entry: Entry, place: EntryPlace, content: Content, at: string): Copy {
    const saved = entry.templates ? this.#savedTemplates(entry.templates, content, at) : NO_TEMPLATES;
    const kept = this.#additions.kept.get(entry.id);
    const copy = new Copy(entry, place, content, kept ? [...saved, ...kept.values()] : saved, this);
    if (entry.state) this.errors.push(...stateErrors(copy.declarations, entry.state, at));
    this.#byId.set(entry.id, copy);
    return copy;
  }

  #savedTemplates(ids: readonly string[], { item }: Content, at: string): CopyTemplate[] {
    const templates: CopyTemplate[] = [];
    ids.forEach((id, position) => {
      const content = contentOf(this.#ruleset, id);
      const path = `${at}/templates/${position}`;
      if (content?.item.type !== 'template') this.#refuse('unknown-id', id, path);
      else if (ids.indexOf(id) < position) this.#refuse('duplicate-id', id, path);
      else if (templateApplies(this, content.item, item)) templates.push({ template: content.item, content });
      else this.errors.push(engineError('template-not-applicable', { template: id, item: item.id }, path));
    });
    return templates;
  }

  #addApplied(entry: AppliedEntry, at: string): void {
    const content = contentOf(this.#ruleset, entry.source);
    if (this.#appliedById.has(entry.id)) return this.#refuse('duplicate-id', entry.id, `${at}/id`);
    if (!content || content.item.type === 'template')
      return this.#refuse('unknown-id', entry.source, `${at}/source`);
    const applied = new Applied(entry, content, this);
    if (entry.state) this.errors.push(...stateErrors(applied.declarations, entry.state, at));
    this.#appliedById.set(entry.id, applied);
    this.applied.push(applied);
  }

  #refuse(code: ErrorCode, id: string, path: string): void {
    this.errors.push(engineError(code, { id }, path));
  }
}

/** The `character` root. Its lists are built when a formula first reads them. */
class CharacterRoot implements ValueRecord {
  readonly [key: string]: ValueRecord[string];
  readonly id: string;
  readonly creating: boolean;
  readonly #holdings: Holdings;
  readonly #lists: Partial<Record<CopyList | 'applied', ValueRecord[]>> = {};

  constructor({ id, creating }: Character, holdings: Holdings) {
    this.id = id;
    this.creating = creating === true;
    this.#holdings = holdings;
  }

  get inventory(): ValueRecord[] {
    return (this.#lists.inventory ??= this.#holdings.listOf('inventory').map((copy) => copy.listed()));
  }

  get features(): ValueRecord[] {
    return (this.#lists.features ??= this.#holdings.listOf('features').map((copy) => copy.listed()));
  }

  get applied(): ValueRecord[] {
    return (this.#lists.applied ??= this.#holdings.applied.map((entry) => entry.listed()));
  }
}
