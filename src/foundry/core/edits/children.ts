// An actor's update may hold its items and effects. Foundry writes those without asking their models.
import { sameJson } from '../../../engine/index.ts';
import { localize, v14 } from '../base/index.ts';
import {
  APPLIED_TYPE,
  COPY_TYPE,
  EFFECT_SYSTEM,
  ITEM_SYSTEM,
  type EmbeddedSource,
} from '../mapping/index.ts';
import { notMade, systemAfter } from './checks.ts';
import type { Data } from './edited-system.ts';
import { isBranch, isReplacement, unwrapped } from './operators.ts';

const KINDS = {
  items: { documentName: 'Item', type: COPY_TYPE, keys: ITEM_SYSTEM },
  effects: { documentName: 'ActiveEffect', type: APPLIED_TYPE, keys: EFFECT_SYSTEM },
} as const;

/** One of our embedded documents, as an actor's update names it. */
interface Child {
  /** Its place in the update's list. */
  at: number;
  given: Data;
  held?: EmbeddedSource;
  /** The document after the update. Absent for one that a token's delta marks as deleted. */
  after?: EmbeddedSource;
}

/** Our documents in one list of an actor's update. */
export class Children {
  readonly #ours: Child[];
  /** Whether the list takes the place of the actor's, so that Foundry deletes the documents that it leaves out. */
  readonly replaces: boolean;

  constructor(
    private readonly list: keyof typeof KINDS,
    private readonly held: readonly EmbeddedSource[],
    listed: unknown,
    isWholeUpdate: boolean,
  ) {
    const part = unwrapped(listed) ?? [];
    const whole = isWholeUpdate || isReplacement(listed);
    this.replaces = whole && listed != null;
    if (!Array.isArray(part) || !part.every(isBranch))
      throw notMade(localize('OCF.Edits.NotAList', { key: list }));
    const { type, keys } = KINDS[list];
    this.#ours = part.flatMap((given, at): Child[] => {
      const held = this.held.find(({ _id }) => _id === given._id);
      if ((given.type ?? held?.type) !== type) return [];
      if (given._tombstone) return [{ at, given, held }];
      const isNew = held?.type !== type;
      const system = systemAfter(keys, isNew ? {} : held.system, given.system, {
        whole: whole || isNew,
      });
      return [{ at, given, held, after: { _id: `new${at}`, ...held, ...given, system } }];
    });
  }

  /** The documents after the update. */
  get after(): EmbeddedSource[] {
    const untouched = this.replaces
      ? []
      : this.held.filter((one) => !this.#ours.some(({ held }) => held === one));
    return [...untouched, ...this.#ours.flatMap(({ after }) => after ?? [])];
  }

  #rewrite(changed: object, rewrite: (child: Child) => object[]): void {
    if (this.#ours.length === 0) return;
    const given = v14().data.operators.ForcedReplacement.get(Reflect.get(changed, this.list)) as object[];
    const listed = given.flatMap((one, at) => {
      const child = this.#ours.find((ours) => ours.at === at);
      return child ? rewrite(child) : [one];
    });
    // In place, so that a `_replace` around the list stays.
    given.splice(0, given.length, ...listed);
    if (listed.length === 0) Reflect.deleteProperty(changed, this.list);
  }

  /** Leaves our documents in the update, converted to the stored format. */
  keepIn(changed: object): void {
    this.#rewrite(changed, ({ given, after }) => [{ ...given, ...(after && { system: after.system }) }]);
  }

  /**
   * Takes our documents out of the update and writes each separately, so that its model can turn the edit into changes.
   */
  async writeApart(actor: Actor, changed: object): Promise<void> {
    // Foundry would delete what is taken out of a list that replaces the actor's.
    if (this.replaces) return this.keepIn(changed);
    this.#rewrite(changed, () => []);
    const { documentName } = KINDS[this.list];
    for (const { given, held, after } of this.#ours) {
      const data = [{ ...given, ...(after && { system: after.system }) }] as never[];
      if (!after) await actor.deleteEmbeddedDocuments(documentName, held?._id ? [held._id] : []);
      else if (!held) await actor.createEmbeddedDocuments(documentName, data);
      else if (!sameJson(held, after)) await actor.updateEmbeddedDocuments(documentName, data);
    }
  }
}
