// Which characters a change to one character can concern.
import { perRuleset, remembered, type Ruleset } from '../../../engine/index.ts';
import {
  allCharacters,
  hasOwnEffects,
  isCharacter,
  ownAppliedEffects,
  tokenOf,
  worldCharacters,
} from '../base/index.ts';
import { actorOfCharacter, engineId, readActor, stateOf } from '../state/index.ts';

/** The fields that some follow-up of a game watches on other characters. */
const watchedIn = perRuleset(({ rules, content, contentTypes }: Ruleset) => {
  const declarers = [rules, ...Object.values(contentTypes), ...Object.values(content)];
  const triggers = declarers.flatMap(({ followUps = [] }) =>
    followUps.flatMap(({ on }) => (on?.from ? on : [])),
  );
  const fieldsOf = (some: typeof triggers) => new Set(some.map(({ field }) => field));
  return { all: fieldsOf(triggers), onAnyone: fieldsOf(triggers.filter(({ from }) => from === 'any')) };
});

function watches(actor: unknown, field: string, kind: 'all' | 'onAnyone'): actor is Actor.Stored {
  const state = isCharacter(actor) ? stateOf(actor) : undefined;
  if (!state?.ok || !watchedIn(state.definitions)[kind].has(field)) return false;
  return state.sheet.observes?.includes(field) === true;
}

/** Groups things by key. A thing with several keys is in several groups. */
function indexed<Thing>(things: readonly Thing[], keysOf: (thing: Thing) => Iterable<unknown>) {
  const index = new Map<unknown, Thing[]>();
  for (const thing of things)
    for (const key of new Set(keysOf(thing))) remembered(index, key, () => []).push(thing);
  return index;
}

function appliersOn(actor: Actor) {
  const reading = ownAppliedEffects(actor).length > 0 ? readActor(actor) : undefined;
  return (reading?.ok && reading.file.applied?.map(({ appliedBy }) => appliedBy)) || [];
}

/** The IDs in an actor's link slots, as the JSON text that is stored. */
const storedLinks = ({ _source: { system } }: Actor) =>
  Object.values((system as { links?: object }).links ?? {});

function sceneOf(actor: Actor) {
  const isItsToken = ({ actorLink, actorId }: TokenDocument) => actorLink && actorId === actor.id;
  return tokenOf(actor)?.parent ?? game.scenes.find(({ tokens }) => tokens.some(isItsToken));
}

/** Finds the characters that a change concerns. It caches its searches of the world, so make one for each request. */
export class Audience {
  #holders?: Map<unknown, Actor.Stored[]>;
  #linkers?: Map<unknown, Actor.Stored[]>;
  #combats?: Map<unknown, Combat.Stored[]>;
  readonly #watchers = new Map<string, Actor.Stored[]>();

  /** The characters, in all scenes, that hold an entry which an actor applied. */
  holdersOf(applier: Actor): Actor.Stored[] {
    this.#holders ??= indexed(allCharacters(hasOwnEffects), appliersOn);
    return this.#holders.get(engineId(applier)) ?? [];
  }

  /** Those who watch a field in an actor's running combats, or else in its scene. */
  #watchersAround(actor: Actor, field: string): Actor.Stored[] {
    const among = (place: { uuid: string }, members: () => { actor: unknown }[]) =>
      remembered(this.#watchers, `${place.uuid} ${field}`, () =>
        members()
          .map((member) => member.actor)
          .filter((other) => watches(other, field, 'onAnyone')),
      );
    this.#combats ??= indexed(game.combats.contents, ({ started, combatants }) =>
      started ? combatants.contents.map((combatant) => combatant.actor?.uuid) : [],
    );
    const combats = this.#combats.get(actor.uuid);
    if (combats) return combats.flatMap((combat) => among(combat, () => combat.combatants.contents));
    // Building every token's actor is slow, so search the scene only in a game that has a rule that watches this field
    // on anyone.
    const own = stateOf(actor);
    const scene = own.ok && watchedIn(own.definitions).onAnyone.has(field) ? sceneOf(actor) : undefined;
    return scene?.uuid ? among({ uuid: scene.uuid }, () => scene.tokens.contents) : [];
  }

  /** The characters whose rules watch one of an actor's fields: those around it, its appliers, and those who link to it. */
  observersOf(actor: Actor, fields: readonly string[], appliers: readonly string[]): Actor.Stored[] {
    this.#linkers ??= indexed(worldCharacters(), storedLinks);
    const tied = [
      ...appliers.map(actorOfCharacter),
      ...(this.#linkers.get(JSON.stringify(engineId(actor))) ?? []),
    ];
    const all = fields.flatMap((field) => [
      ...this.#watchersAround(actor, field),
      ...tied.filter((other) => watches(other, field, 'all')),
    ]);
    return [...new Set(all)].filter(({ uuid }) => uuid !== actor.uuid);
  }
}

/** The characters, in all scenes, that hold an entry which an actor applied. */
export const holdersOf = (applier: Actor) => new Audience().holdersOf(applier);
