import { MODULE_ID } from '../../core/base/index.ts';
import { CHARACTER_TYPE, COPY_TYPE } from '../../core/mapping/index.ts';
import { collapsedGroups } from './ui-state.ts';
import { OcfActorSheet, OcfItemSheet } from './windows.ts';

/** Registers the sheets of characters and copies. */
export function init(): void {
  collapsedGroups.register();
  const { DocumentSheetConfig } = foundry.applications.apps;
  const options = (type: string): object => ({ types: [type], makeDefault: true, label: 'OCF.Sheet.Label' });
  DocumentSheetConfig.registerSheet(Actor, MODULE_ID, OcfActorSheet, options(CHARACTER_TYPE));
  DocumentSheetConfig.registerSheet(Item, MODULE_ID, OcfItemSheet, options(COPY_TYPE));
}
