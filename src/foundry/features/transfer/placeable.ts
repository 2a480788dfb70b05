// What the Characters window lists: ready characters, the foes of creation starts, and the world's own foes.
import { computeSheet, remembered, type Pin } from '../../../engine/index.ts';
import { worldCharacters } from '../../core/base/index.ts';
import { findPack, gameIdOf, type Game } from '../../core/registry/index.ts';
import { stateOf } from '../../core/state/index.ts';
import { settingsOfSide, sideOfTokens } from '../../core/tokens/index.ts';
import { copyAndChange, editAsCopy, foeOptions, makeFoe, nameOfOption } from '../foes/index.ts';
import { inCampaign } from '../packs/index.ts';
import { importCharacterWith, nameOfFile } from './character-files.ts';

/** A character that can be put on the scene. */
export interface Placeable {
  key: string;
  name: string;
  /** Its second line. That may cost a whole sheet, so it is asked for only when it is drawn. */
  detail(): string | null | undefined;
  /** Gives nothing if the GM gives up on a question. */
  asFoe(): Promise<Actor.Stored | undefined>;
  asHero?(): Promise<Actor.Stored>;
}

/** The ID of the actor that was made for each listed foe, by the foe's key. Placing that foe again reuses the actor. */
const made = new Map<string, string>();

/** The actor for a foe's tokens: the one that was made for it before, or else a new one. */
export async function actorOfFoe({ key, asFoe }: Placeable): Promise<Actor.Stored | undefined> {
  const id = made.get(key);
  const actor = (id === undefined ? undefined : game.actors.get(id)) ?? (await asFoe());
  if (actor && actor.uuid !== key) made.set(key, actor.id);
  return actor;
}

/** Opens a copy of a foe for editing. A foe from a pack is newly made anyway, so that actor is the copy. */
export async function copyPlaceable({ key, asFoe }: Placeable): Promise<void> {
  const actor = await asFoe();
  if (actor) await (actor.uuid === key ? copyAndChange(actor) : editAsCopy(actor));
}

function readyMade(pins: Pin[], { ruleset, text }: Game): Placeable[] {
  return pins.flatMap((pin) =>
    (findPack(pin)?.characters ?? []).map((file) => {
      const make = async (side: 'hero' | 'foe') =>
        importCharacterWith(await inCampaign(file), {
          prototypeToken: foundry.utils.expandObject(settingsOfSide(side)),
        });
      let headline: string | null | undefined;
      return {
        key: `${gameIdOf(pins)} ${pin.id} ${file.id}`,
        name: nameOfFile(ruleset, file),
        detail: () => (headline ??= text.forCharacter(file).headline(computeSheet(ruleset, file), file)),
        asFoe: () => make('foe'),
        asHero: () => make('hero'),
      };
    }),
  );
}

function fromStarts(pins: Pin[], { ruleset, text }: Game): Placeable[] {
  const foes = foeOptions(ruleset).map((foe) => {
    const name = nameOfOption(text, foe);
    return {
      key: `${gameIdOf(pins)} ${foe.start.pack}:${foe.start.id} ${foe.option ?? ''}`,
      name,
      detail: () => (foe.option === undefined ? null : text.creation(foe.start)),
      asFoe: () => makeFoe(pins, foe, name),
    };
  });
  return foes.sort((a, b) => a.name.localeCompare(b.name));
}

const lists = new WeakMap<Game, Placeable[]>();

/** All that a game's packs can make. */
export const placeableIn = (pins: Pin[], loaded: Game): Placeable[] =>
  remembered(lists, loaded, () => [...readyMade(pins, loaded), ...fromStarts(pins, loaded)]);

/** The world's foes, without those that were made from this window: each of them is already listed under its game. */
export function worldFoes(): Placeable[] {
  const listed = new Set(made.values());
  return worldCharacters()
    .filter((actor) => !listed.has(actor.id) && !actor.hasPlayerOwner && sideOfTokens(actor) === 'foe')
    .map((actor) => ({
      key: actor.uuid,
      name: actor.name,
      detail() {
        const state = stateOf(actor);
        return state.ok ? state.text.headline(state.sheet, state.file) : null;
      },
      asFoe: () => Promise.resolve(actor),
    }))
    .sort((a, b) => a.name.localeCompare(b.name));
}
