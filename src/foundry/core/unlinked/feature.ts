import { isCharacter, reporting } from '../base/index.ts';
import { noteBefore, takeBefore } from './watching.ts';

/** The world's character that a document is, or is embedded in. */
function baseOf(document: Actor | Item | ActiveEffect): Actor.Stored | undefined {
  const actor = [document, document.parent].find(isCharacter);
  return actor && !actor.isToken && !actor.pack ? actor : undefined;
}

function beforeWrite(document: Actor | Item | ActiveEffect): void {
  const base = baseOf(document);
  if (base) noteBefore(base);
}

/** Mends a base actor's tokens after a write. The microtask lets the rest of the batch arrive first. */
function afterWrite(document: Actor | Item | ActiveEffect): void {
  const base = baseOf(document);
  if (!base) return;
  queueMicrotask(() => {
    const change = takeBefore(base);
    if (change) void reporting(async () => (await import('./following.ts')).followBase(change));
  });
}

/** Has the tab that changes an actor keep its unlinked tokens valid. */
export function init(): void {
  Hooks.on('preUpdateActor', beforeWrite);
  Hooks.on('updateActor', afterWrite);
  for (const name of ['Item', 'ActiveEffect'] as const)
    for (const action of ['Create', 'Update', 'Delete'] as const) {
      Hooks.on(`pre${action}${name}` as 'preDeleteItem', beforeWrite);
      Hooks.on(`${action.toLowerCase()}${name}` as 'deleteItem', afterWrite);
    }
}
