// Makes an actor by one of a pack's creation starts.
import { SPEC_VERSION, type LoadedStart, type Pin } from '../../../engine/index.ts';
import { localize, Refusal } from '../../core/base/index.ts';
import { CHARACTER_TYPE } from '../../core/mapping/index.ts';
import { portraitFor } from '../../core/pictures/index.ts';
import { requireState } from '../../core/state/index.ts';
import { makesFoe, settingsOfSide } from '../../core/tokens/index.ts';
import { runStart, startsOf } from '../building/index.ts';
import { freeName } from './names.ts';
import type { StartOption } from './start-options.ts';

/** An actor whose character is still to be made. */
export async function newCharacter(packs: Pin[], more: object = {}): Promise<Actor.Stored> {
  const data: object = {
    name: localize('OCF.Api.Unnamed'),
    type: CHARACTER_TYPE,
    system: { specVersion: SPEC_VERSION, packs, creating: true },
    ...more,
  };
  const actor = await Actor.implementation.create(data as Actor.CreateData);
  if (!actor) throw new Refusal('OCF.Writer.Vetoed');
  return actor;
}

/** The same, set up as a foe whatever start it then takes. */
export const newFoe = (packs: Pin[]) =>
  newCharacter(packs, { prototypeToken: foundry.utils.expandObject(settingsOfSide('foe')) });

/** Makes the foe of a start's option. If the GM gives up on a further question, no actor is left. */
export async function makeFoe(
  packs: Pin[],
  { start, option, param, question }: StartOption,
  name: string,
): Promise<Actor.Stored | undefined> {
  const img = portraitFor([name]);
  const prototypeToken = foundry.utils.expandObject({ ...settingsOfSide('foe'), 'texture.src': img });
  const actor = await newCharacter(packs, { name, img, prototypeToken });
  const params = param === undefined ? {} : { [param]: option };
  const picks = question && option !== undefined ? { [question.step]: option } : {};
  let isMade = false;
  try {
    isMade = await runStart(actor, start, params, { quick: true, withOptions: false, picks });
  } finally {
    if (!isMade) await actor.delete();
  }
  return isMade ? actor : undefined;
}

/** Whether a start makes a hero with no questions. */
export const makesRandomHero = (start: LoadedStart) => start.random && !makesFoe(start);

/** What the headline says that a hero is, as in "Dwarf Fighter", or else "Hero". A second one gets a number. */
function nameForHero(actor: Actor): string {
  const { file, sheet, text } = requireState(actor);
  const headline = text.headline(sheet, file) ?? '';
  const held = new Set(file.features?.map(({ item }) => text.content(item)));
  const told = [...held].filter((name) => headline.includes(name)).slice(0, 2);
  return freeName(told.join(' ') || localize('OCF.QuickStart.Hero'));
}

/** Makes a hero at random, and names it if its pack does not. */
export async function makeRandomHero(packs: Pin[]): Promise<Actor.Stored> {
  const actor = await newCharacter(packs);
  const blankName = actor.name;
  const start = startsOf(actor).find(makesRandomHero);
  if (start && (await runStart(actor, start)) && actor.name === blankName)
    await actor.update({ name: nameForHero(actor) });
  return actor;
}
