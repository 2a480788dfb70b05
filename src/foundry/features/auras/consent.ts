// A player's aura changes actors that the player does not own, so it goes by the GM's permission setting.
import { localize, owns } from '../../core/base/index.ts';
import { confirm } from '../../core/ui/prompt.ts';
import { relayPolicy } from '../../core/writer/index.ts';
import { allowedAuras } from './setting.ts';
import type { Aura } from './survey.ts';

/** What the GM has been asked since the page loaded. */
const asked = new Set<string>();

const keyOf = ({ actor, kind }: Aura) => `${actor.uuid} ${kind}`;

/**
 * Whether an aura may affect a character. A player's homebrew aura always needs the GM's consent to affect
 * others' actors.
 */
export function verdictOn(aura: Aura, target: Actor): 'allow' | 'ask' | 'deny' {
  const players = game.users.players.filter((player) => owns(player, aura.actor));
  if (players.every((player) => owns(player, target))) return 'allow';
  const policy = relayPolicy.get();
  if (policy === 'deny' || (policy === 'allow' && !aura.definition)) return policy;
  return allowedAuras.get().includes(keyOf(aura)) ? 'allow' : 'ask';
}

/** Asks the GM about an aura, once. A yes is kept with the world, and a no until the page is reloaded. */
export async function askAbout(aura: Aura): Promise<void> {
  const key = keyOf(aura);
  if (asked.has(key)) return;
  asked.add(key);
  const words = { name: aura.actor.name, aura: aura.state.text.aura(aura.source, aura.aura) };
  const question = localize(aura.definition ? 'OCF.Auras.AskHomebrew' : 'OCF.Auras.Ask', words);
  if (await confirm(localize('OCF.Auras.AskTitle'), question, localize('OCF.Auras.Allow')))
    await allowedAuras.set([...allowedAuras.get(), key]);
}
