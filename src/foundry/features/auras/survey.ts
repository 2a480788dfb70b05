// Reads the world's scenes, and works out whose auras are not as they should be. It writes nothing.
import { remembered, type Homebrew } from '../../../engine/index.ts';
import { isCharacter, worldCharacters } from '../../core/base/index.ts';
import { definitionOf, digestOf, isHomebrew } from '../../core/homebrew/index.ts';
import { hiddenEntriesOf } from '../../core/secrecy/index.ts';
import { readActor, stateOf, type CharacterState } from '../../core/state/index.ts';
import type { Grid } from './geometry.ts';
import { isInAura, likenessOf, mayProject } from './holders.ts';
import { aurasOver, planFor, type Figure, type Plan, type Projection } from './plan.ts';
import { scenesInPlay, scenesOfLinked } from './scenes.ts';
import { aurasOf, bodyOf, gridOf, isSecret, sideOf, type ListedAura } from './tokens.ts';

/** An aura on a scene, with all that it takes to put it on someone. */
export interface Aura extends Projection, Pick<ListedAura, 'source' | 'aura' | 'entry'> {
  actor: Actor.Stored;
  state: CharacterState;
  /** The homebrew that defines it, which goes to whoever is inside. */
  definition?: Homebrew;
  /**
   * A key for the aura among its holder's. For homebrew it includes a digest, so that an edited aura counts
   * as a new one.
   */
  kind: string;
}

function aurasAround(token: TokenDocument, holder: Figure, grid: Grid): Aura[] {
  const actor: unknown = token.actor;
  if (!isCharacter(actor)) return [];
  const state = stateOf(actor);
  if (!state.ok) return [];
  const hiddenEntries = hiddenEntriesOf(actor);
  return aurasOf(state, grid).map((listed) => {
    const { source, aura, entry = '' } = listed;
    const definition = isHomebrew(source) ? definitionOf(state.file.homebrew, source) : undefined;
    const kind = `${source}#${aura}${definition ? ` ${digestOf(definition)}` : ''}`;
    const hidden = token.hidden || isSecret(token) || hiddenEntries.has(entry);
    return {
      ...listed,
      casting: `${state.file.id} ${entry} ${kind}`,
      kind,
      holder,
      hidden,
      actor,
      state,
      definition,
    };
  });
}

/** Those of some tokens that are characters, each with the room that it takes up. */
function figuresOf(tokens: readonly TokenDocument[], grid: Grid) {
  return tokens.flatMap((token) => {
    const likeness = likenessOf(token);
    const who = String(token.actorLink ? token.actorId : token.uuid);
    return likeness
      ? { token, likeness, figure: { who, side: sideOf(token), body: bodyOf(token, grid) } }
      : [];
  });
}

/** Each scene's auras at the last full survey. They hold for as long as only tokens without an aura move. */
let lastAuras = new WeakMap<Scene, Aura[]>();

/** Adds those of a scene's `concerned` tokens that are in an aura, or have an aura's entry. */
function surveyScene(
  scene: Scene,
  tokens: readonly TokenDocument[],
  concerned: readonly TokenDocument[],
  inside: Map<Actor.Stored, Aura[]>,
): void {
  const grid = gridOf(scene);
  const auras = remembered(lastAuras, scene, () =>
    figuresOf(tokens.filter(holdsAura), grid).flatMap(({ token, figure }) =>
      aurasAround(token, figure, grid),
    ),
  );
  for (const { token, likeness, figure } of figuresOf(concerned, grid)) {
    const over = aurasOver(grid, auras, figure);
    const actor: unknown = (over.length > 0 || isInAura(likeness)) && token.actor;
    if (isCharacter(actor)) remembered(inside, actor, () => []).push(...over);
  }
}

function holdsAura(token: TokenDocument): boolean {
  const likeness = likenessOf(token);
  return likeness !== undefined && mayProject(likeness);
}

/**
 * The auras that each character is in. A character that is left out is in none and has none, or is out of play.
 * `moved` are all that has changed since the last survey. If none has an aura, only they are looked at.
 */
export function surveyAuras(moved?: readonly TokenDocument[]): Map<Actor.Stored, Aura[]> {
  const movers = moved?.some(holdsAura) ? undefined : moved;
  if (!movers) lastAuras = new WeakMap();
  const isLinkedMover = (id: unknown) =>
    movers?.some(({ actorLink, actorId }) => actorLink && actorId === id) ?? true;
  const isConcerned = (token: TokenDocument) =>
    !movers || movers.includes(token) || (token.actorLink && isLinkedMover(token.actorId));
  const homes = scenesOfLinked();
  const inside = new Map(
    worldCharacters()
      .filter((actor) => isLinkedMover(actor.id) && isInAura(actor))
      .map((actor): [Actor.Stored, Aura[]] => [actor, []]),
  );
  const scenes = new Set([...scenesInPlay(), ...[...inside.keys()].flatMap(({ id }) => homes.get(id) ?? [])]);
  for (const scene of scenes) {
    const tokens = scene.tokens.filter(
      ({ actorLink, actorId }) => !actorLink || homes.get(String(actorId)) === scene,
    );
    surveyScene(scene, tokens, tokens.filter(isConcerned), inside);
  }
  return inside;
}

/** What must change for a character to have just these auras; nothing if it has, or cannot be written. */
export function planOf(actor: Actor, auras: readonly Aura[]): Plan<Aura> | undefined {
  const reading = readActor(actor);
  if (!reading.ok) return undefined;
  // If a script or a card has applied this aura's entry already, it is not applied a second time.
  const others = reading.stored.applied.filter(
    ({ contributions }) => !contributions.some(({ aura }) => aura),
  );
  const isDone = ({ source, aura, state }: Aura) =>
    others.some(
      ({ system }) => system.source === source && system.aura === aura && system.appliedBy === state.file.id,
    );
  const contributions = reading.stored.applied.flatMap((entry) => entry.contributions);
  const plan = planFor(
    auras.filter((aura) => !isDone(aura)),
    contributions,
  );
  return plan && stateOf(actor).ok ? plan : undefined;
}
