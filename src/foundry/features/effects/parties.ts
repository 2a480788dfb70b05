import { charactersOf, isCharacter } from '../../core/base/index.ts';

/** How the palette was opened. */
export interface PaletteOptions {
  /** Who applies. It is also the recipient when nothing is targeted, unless it is one of several selected tokens. */
  source?: Actor.Stored;
  /** The recipients, whatever is targeted or selected. */
  recipients?: readonly Actor.Stored[];
  /** The item to start on. */
  item?: string;
}

const selected = () => charactersOf(canvas.tokens?.controlled ?? []);

/** Who acts for this user: their selected token, else their own character, else the only one that they own. */
export function actingCharacter(): Actor.Stored | undefined {
  const [first, second] = selected();
  if (game.user.isGM) return second ? undefined : first;
  if (first) return first;
  if (isCharacter(game.user.character)) return game.user.character;
  const [only, another] = charactersOf(canvas.tokens?.placeables ?? []).filter(({ isOwner }) => isOwner);
  return another ? undefined : only;
}

/**
 * The source and the recipients just now. Targeted tokens are the recipients, or the selected ones if nothing
 * is targeted.
 */
export function partiesOf({ source, recipients }: PaletteOptions): {
  source?: Actor.Stored;
  recipients: readonly Actor.Stored[];
} {
  if (recipients) return { source, recipients };
  if (game.user.targets.size > 0)
    return { source: source ?? actingCharacter(), recipients: charactersOf(game.user.targets) };
  const chosen = selected();
  if (source && !(chosen.length > 1 && chosen.includes(source))) return { source, recipients: [source] };
  return { recipients: chosen };
}
