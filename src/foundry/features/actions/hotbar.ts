import * as v from 'valibot';
import { actorAt, charactersOf, MODULE_ID, Refusal } from '../../core/base/index.ts';
import type { Wanted } from './dialogs/options.ts';

const optionalText = v.optional(v.string());

/** An action of one character, as a macro names it. */
export const shortcutShape = v.object({
  actor: v.string(),
  action: v.object({ id: v.string(), entry: optionalText, source: optionalText }),
  params: v.optional(v.record(v.string(), v.unknown())),
});

type Shortcut = v.InferOutput<typeof shortcutShape>;

const draggedShape = v.object({ name: v.string(), img: optionalText, shortcut: shortcutShape });

/**
 * The drag data for putting an action on the hotbar. For an unlinked token it names the base actor, so that
 * one macro serves all its tokens.
 */
export function dragOf(actor: Actor, { action, params }: Wanted, name: string, img?: string) {
  const shortcut = { actor: (actor.token?.baseActor ?? actor).uuid, action, params };
  return { ocfAction: { name, img, shortcut } };
}

/** Makes a macro of a dragged action, or finds the one that the user has made before, and puts it in a slot. */
export async function addToHotbar(dragged: unknown, slot: number): Promise<void> {
  const { success, output } = v.safeParse(draggedShape, dragged);
  if (!success) throw new Refusal('OCF.Hotbar.Unreadable');
  if (!game.user.can('MACRO_SCRIPT')) throw new Refusal('OCF.Hotbar.NotAllowed');
  const { name, img, shortcut } = output;
  const command = `await game.modules.get('${MODULE_ID}').api.useAction(${JSON.stringify(shortcut)}, event);`;
  const macro =
    game.macros.find((made) => made.command === command && made.isAuthor) ??
    (await Macro.implementation.create({ name, img, type: 'script', command }));
  if (macro) await game.user.assignHotbarMacro(macro as Macro.Stored, slot);
}

/**
 * Who runs a hotbar macro's action: the selected token of its actor, else the user's unlinked token of it,
 * else the actor itself. Throws if there are several.
 */
export function takerOf({ actor: uuid }: Shortcut): Actor.Stored {
  const actor = actorAt(uuid);
  if (!actor) throw new Refusal('OCF.Hotbar.Gone');
  const selected = charactersOf(canvas.tokens?.controlled ?? []).filter(({ id }) => id === actor.id);
  const unlinked = charactersOf(actor.getActiveTokens()).filter((other) => other !== actor);
  const [taker = actor, second] = selected.length > 0 ? selected : unlinked.filter(({ isOwner }) => isOwner);
  if (second) throw new Refusal('OCF.Hotbar.SelectOne', { name: actor.name });
  return taker;
}
