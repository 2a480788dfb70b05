import { hasOwnData, isCharacter, localize, notify } from '../base/index.ts';
import { APPLIED_TYPE, COPY_TYPE } from '../mapping/index.ts';
import { isOwnWrite } from '../writer/index.ts';
import { edits, namesDelta } from './loading.ts';

type PreCreate = Parameters<TokenDocument['_preCreate']>;
type PreUpdate = Parameters<TokenDocument['_preUpdate']>;

const isUnlinkedCharacter = ({ actorLink, baseActor }: TokenDocument) => !actorLink && isCharacter(baseActor);

function guardDeltas(): void {
  CONFIG.Token.documentClass = class GuardedTokenDocument extends CONFIG.Token.documentClass {
    protected override async _preCreate(...given: PreCreate): Promise<boolean> {
      if ((await super._preCreate(...given)) === false) return false;
      return !isUnlinkedCharacter(this) || !hasOwnData(this) || (await edits()).beforeNewDelta(this);
    }

    protected override async _preUpdate(...given: PreUpdate): Promise<boolean> {
      const [changed, options] = given;
      if ((await super._preUpdate(...given)) === false) return false;
      if (isOwnWrite(options) || !namesDelta(changed) || !isUnlinkedCharacter(this)) return true;
      return (await edits()).beforeDeltaUpdate(this, changed, options);
    }
  };
}

/**
 * Refuses to change a document's type to one of ours. Our model does not see that update, so nothing would check it.
 */
function refuseNewType({ type, parent }: Item | ActiveEffect, changed: { type?: unknown }): boolean {
  const becomesOurs = changed.type !== type && (changed.type === COPY_TYPE || changed.type === APPLIED_TYPE);
  if (!becomesOurs || !isCharacter(parent)) return true;
  notify('warn', localize('OCF.Edits.NotMade', { reason: localize('OCF.Edits.NewType') }));
  return false;
}

/** Guards the writes to a character that its data models do not see. */
export function init(): void {
  guardDeltas();
  Hooks.on('preUpdateItem', refuseNewType);
  Hooks.on('preUpdateActiveEffect', refuseNewType);
}
