import { isCharacter, reporting } from '../base/index.ts';
import { adjustAsTyped } from '../conventions/index.ts';
import { CHARACTER_TYPE } from '../mapping/index.ts';
import { onGamesInUse } from '../state/index.ts';
import { changeActor } from '../writer/index.ts';
import { barAt } from './bars.ts';
import { offerBars, withLabel, withoutOurs } from './choices.ts';
import { keepBarsFresh } from './refresh.ts';

function extendTokens(): void {
  CONFIG.Token.documentClass = class OcfTokenDocument extends CONFIG.Token.documentClass {
    static override getTrackedAttributeChoices(
      attributes?: TokenDocument.TrackedAttributesDescription | null,
    ) {
      return super.getTrackedAttributeChoices(attributes).map(withLabel);
    }

    static override _getConfiguredTrackedAttributes(type?: Actor.SubType | null) {
      const tracked = super._getConfiguredTrackedAttributes(type);
      return tracked && type && type !== CHARACTER_TYPE ? withoutOurs(tracked) : tracked;
    }

    /** Foundry lets the HUD edit only a bar that is a schema field, and a pack's fields are in no schema. */
    override getBarAttribute(name: string, options?: TokenDocument.GetBarAttributeOptions) {
      const data = super.getBarAttribute(name, options);
      const bar = data && isCharacter(this.actor) ? barAt(this.actor, data.attribute) : undefined;
      return data && bar ? { ...data, editable: bar.editable } : data;
    }
  };
}

/**
 * Handles a number typed into a token's bar. "-7" is an adjustment, so that temporary hit points can absorb it; "7" is
 * the new value.
 */
function onBarEdit(
  { attribute, value, isDelta }: Actor.ModifyTokenAttributeData,
  _updates: unknown,
  actor?: unknown,
): boolean {
  const bar = isCharacter(actor) && barAt(actor, attribute);
  if (!bar) return true;
  const { field, max } = bar;
  void reporting<unknown>(() =>
    isDelta
      ? adjustAsTyped(actor, field, value)
      : changeActor(actor, [{ type: 'set', field, value: Math.min(value, max) }]),
  );
  return false;
}

/** Offers each field with a `max` companion as a token bar, and sends its edits through the engine. */
export function init(): void {
  onGamesInUse(offerBars);
  Hooks.on('modifyTokenAttribute', onBarEdit);
  extendTokens();
  keepBarsFresh();
}
