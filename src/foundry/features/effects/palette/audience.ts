import { localize } from '../../../core/base/index.ts';
import { knownStateOf, nameFor } from '../../../core/secrecy/index.ts';
import { stateOf, watchActor, type CharacterState } from '../../../core/state/index.ts';
import { obstacleTo } from '../../../core/writer/index.ts';
import { partiesOf, type PaletteOptions } from '../parties.ts';

/** Whom the palette would apply to just now. */
export interface Audience {
  source?: Actor.Stored;
  /** The characters whom this user can apply to now, and who play the listed game. */
  recipients: Actor.Stored[];
  /** The character whose game the palette lists. */
  state?: CharacterState;
  /** Why anyone is left out. */
  notes: string[];
}

function playable(actor?: Actor): CharacterState | undefined {
  const state = actor && knownStateOf(actor);
  return state?.ok ? state : undefined;
}

/**
 * Works out the recipients. Anyone who has to be left out gets a line in `notes`, and the others can still be
 * applied to.
 */
export function audienceOf(options: PaletteOptions): Audience {
  const { source, recipients: named } = partiesOf(options);
  const obstacle = obstacleTo(named);
  const notes =
    named.length === 0 ? [localize('OCF.Applying.NoTargets')] : obstacle ? [obstacle.message] : [];
  const reachable = obstacle ? named.filter(({ isOwner }) => isOwner) : named;
  const state = [...reachable, ...named, source].map(playable).find((found) => found !== undefined);

  const recipients = reachable.filter((actor) => {
    const own = stateOf(actor);
    if (own.ok && own.file.packs[0]?.id === state?.file.packs[0]?.id) return true;
    const name = nameFor(actor);
    notes.push(
      own.ok
        ? localize('OCF.Palette.OtherGame', { name })
        : localize('OCF.Palette.LeftOut', { name, reason: own.reason }),
    );
    return false;
  });
  return { source, recipients, state, notes };
}

const HOOKS = ['targetToken', 'controlToken', 'userConnected'] as const;

/** Calls a function whenever the audience, or what is on a recipient, may have changed. */
export class Follower {
  #stops: (() => void)[] = [];

  constructor(private readonly listener: () => void) {}

  /** Follows these recipients from now on. */
  follow(recipients: readonly Actor[]): void {
    this.stop();
    this.#stops = recipients.map((actor) => watchActor(actor, this.listener));
    for (const hook of HOOKS) {
      const id = Hooks.on(hook, this.listener);
      this.#stops.push(() => Hooks.off(hook, id));
    }
  }

  stop(): void {
    for (const stop of this.#stops.splice(0)) stop();
  }
}
