import { redrawIcons } from './icons.ts';
import { disclosures, onDisclosureChanged } from './settings.ts';

/** Registers the GM's setting for each disposition, and keeps tokens' icons in step with who may see them. */
export function init(): void {
  for (const setting of Object.values(disclosures)) setting.register();
  onDisclosureChanged(redrawIcons);
  Hooks.on('updateToken', (token, changed) => {
    // Reading `token.actor` builds an unlinked token's actor, so that comes second.
    if ('disposition' in changed && token.actor) redrawIcons(token.actor.getActiveTokens());
  });
  Hooks.on('updateActor', (_actor, changed) => {
    if ('ownership' in changed) redrawIcons();
  });
}
