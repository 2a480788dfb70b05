import { APPLIED_TYPE, CHARACTER_TYPE, COPY_TYPE } from '../mapping/index.ts';
import { AppliedModel } from './applied.ts';
import { CharacterModel } from './character.ts';
import { CopyModel } from './copy.ts';

/** Registers the data models of the three sub-types. */
export function init(): void {
  Object.assign(CONFIG.Actor.dataModels, { [CHARACTER_TYPE]: CharacterModel });
  Object.assign(CONFIG.Item.dataModels, { [COPY_TYPE]: CopyModel });
  Object.assign(CONFIG.ActiveEffect.dataModels, { [APPLIED_TYPE]: AppliedModel });
}
