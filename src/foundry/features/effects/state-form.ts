import { getOwn, type LoadedItem, type State } from '../../../engine/index.ts';
import type { Known } from '../../core/homebrew/index.ts';
import { candidatesOf, controlFor, readControls, type Control } from '../../core/ui/controls.ts';
import { isRequired, stateKeysOf } from './state-keys.ts';

/**
 * The form controls for an item's state keys. Keys that the pack's hints hide are left out, unless they are
 * required.
 */
export function stateControls({ definitions, text }: Omit<Known, 'item'>, item: LoadedItem): Control[] {
  const hints = getOwn(definitions.rules.display.types, item.type)?.state;
  return stateKeysOf(definitions, item)
    .filter(([key, declaration]) => isRequired(declaration) || !getOwn(hints, key)?.hidden)
    .map(([name, declaration]) =>
      controlFor(
        { name, label: text.stateKey(item.id, name) ?? name, required: isRequired(declaration) },
        declaration,
        candidatesOf(definitions, declaration),
        (value) => text.stateValue(item.id, name, value),
      ),
    );
}

/** The state that a form gives, without what is blank or at its default. */
export function readState(
  form: HTMLElement,
  { definitions }: Pick<Known, 'definitions'>,
  item: LoadedItem,
): State | undefined {
  const given = readControls(form, stateKeysOf(definitions, item));
  return Object.keys(given).length > 0 ? given : undefined;
}
