import { barsOf, type Bar } from '../bars/index.ts';
import { moveBarsToValues } from '../edits/before-cleaning.ts';
import { edits, namesCharacterData } from '../edits/loading.ts';
import { ACTOR_SYSTEM, FORMAT } from '../mapping/index.ts';
import { announce, markStale } from '../state/index.ts';
import { isOwnWrite } from '../writer/index.ts';
import { integer, schemaOf, type Schema } from './fields.ts';
import { completeNewActor } from './new-actor.ts';

/** The `system` of a character's Actor. It derives nothing: `stateOf` does, when something is shown. */
export class CharacterModel extends foundry.abstract.TypeDataModel<Schema, Actor.Implementation> {
  static override defineSchema(): Schema {
    return { ...schemaOf(ACTOR_SYSTEM), format: integer(FORMAT) };
  }

  /** Foundry runs this on each update too, before it drops the keys that the schema lacks. */
  static override migrateData(source: Record<string, unknown>) {
    moveBarsToValues(source);
    return super.migrateData(source);
  }

  /** Where Foundry looks up a token bar's attribute. */
  get bars(): Record<string, Bar> {
    return barsOf(this.parent);
  }

  /** Foundry prepares an actor after any change to it, to its embedded documents or to its base actor. */
  override prepareBaseData(): void {
    markStale(this.parent);
    announce();
  }

  protected override async _preCreate(data: object): Promise<boolean> {
    if (!(await (await edits()).beforeActorCreate(this.parent, data))) return false;
    await completeNewActor(this.parent, data);
    return true;
  }

  protected override async _preUpdate(changed: object, options: object): Promise<boolean> {
    if (isOwnWrite(options) || !namesCharacterData(changed)) return true;
    return (await edits()).beforeActorUpdate(this.parent, changed, options);
  }
}
