import { v14 } from '../../core/base/index.ts';
import { EFFECT_SYSTEM, escapeKey, type AppliedSystem } from '../../core/mapping/index.ts';
import { schemaOf, type Schema } from '../../core/models/fields.ts';
import { concealEffect } from '../../core/secrecy/index.ts';
import { coreStatusOf } from '../../core/statuses/index.ts';
import { isOwnWrite } from '../../core/writer/index.ts';
import { isBlocked } from './blocked.ts';

const edits = () => import('./outside-edits.ts');

/** The `system` of an applied entry's ActiveEffect. Its inherited `changes` stay empty: the engine computes. */
export class AppliedModel extends v14().data.ActiveEffectTypeDataModel<Schema, ActiveEffect.Implementation> {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...schemaOf(EFFECT_SYSTEM) };
  }

  /**
   * Adds the matching Foundry status, such as `prone`, to a condition. It is not stored, as the game system
   * decides which statuses exist.
   */
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const { statuses, _source } = this.parent;
    const { source } = _source.system as AppliedSystem;
    const core = statuses.has(escapeKey(source)) && coreStatusOf(source);
    if (core) statuses.add(core);
    concealEffect(this.parent);
  }

  /** Foundry shows no icon, and sets no status, for an entry that an immunity blocks. */
  get isSuppressed(): boolean {
    return isBlocked(this.parent);
  }

  protected override async _preCreate(data: object, options: object): Promise<boolean> {
    return isOwnWrite(options) || (await edits()).beforeAppliedCreate(this.parent, data, options);
  }

  protected override async _preUpdate(changed: object, options: object): Promise<boolean> {
    return isOwnWrite(options) || (await edits()).beforeAppliedUpdate(this.parent, changed, options);
  }

  protected override async _preDelete(options: object): Promise<boolean> {
    return isOwnWrite(options) || (await edits()).beforeAppliedDelete(this.parent, options);
  }
}
