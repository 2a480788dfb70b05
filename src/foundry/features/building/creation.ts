import { findListing, qualify, SPEC_VERSION, type LoadedStart, type Offer } from '../../../engine/index.ts';
import { Refusal } from '../../core/base/index.ts';
import { CHARACTER_TYPE } from '../../core/mapping/index.ts';
import { gameOnOffer } from '../../core/registry/index.ts';
import { requireState } from '../../core/state/index.ts';
import { changeActor } from '../../core/writer/index.ts';
import { runAction, type Manner } from '../actions/index.ts';
import { setLink } from './links.ts';

/** The creation starts that a character can take now. */
export function startsOf(actor: Actor): LoadedStart[] {
  const { definitions, evaluation, file } = requireState(actor);
  if (!file.creating || !evaluation) return [];
  // A start's action may be `listed: false`, and is then not among the sheet's.
  return definitions.creation.filter(({ action }) => findListing(evaluation, { action }));
}

/** Runs a creation start. Its changes go onto the character as it is by then, so what arrived meanwhile stays. */
export async function runStart(
  actor: Actor.Stored,
  start: LoadedStart,
  params: Record<string, unknown> = {},
  manner: Manner = {},
): Promise<boolean> {
  const wanted = { action: { id: start.action }, params: { ...start.params, ...params }, participants: {} };
  const { definitions } = requireState(actor);
  // Open the options only if the start takes text, such as a name. Its other parameters are set by the start itself.
  const asksForWords = Object.values(definitions.rules.actions[start.action]?.params ?? {}).some(
    ({ type }) => type === 'string',
  );
  const finished = await runAction(actor, wanted, {
    silent: true,
    quick: start.random,
    withOptions: !start.random && asksForWords,
    ...manner,
  });
  const changes = finished?.proposedChanges.flatMap(({ to, change }) => (to === 'self' ? change : []));
  if (!changes) return false;
  const { settleAfterStart } = await import('../../core/tokens/index.ts');
  await settleAfterStart(actor, start, () => changeActor(actor, changes));
  return true;
}

/** Makes the character that an offer asks for, and links it. One that a GM makes gets the same owners. */
export async function createLinked(
  owner: Actor.Stored,
  { link, pack, start, params }: NonNullable<Offer['create']>,
): Promise<void> {
  const { file, text } = requireState(owner);
  if (!game.user.can('ACTOR_CREATE')) throw new Refusal('OCF.Building.CannotCreate');
  const packs = file.packs.some(({ id }) => id === pack) ? file.packs : gameOnOffer(pack);
  if (!packs) throw new Refusal('OCF.Packs.Missing', { packs: pack });
  const data: object = {
    name: `${owner.name}: ${text.link(link)}`,
    type: CHARACTER_TYPE,
    // The server lets only a GM name owners. A player becomes the owner of what they create.
    ...(game.user.isGM && { ownership: owner.ownership }),
    // A link leads to one character, so even a foe's companion is linked.
    prototypeToken: { actorLink: true, disposition: owner.prototypeToken.disposition },
    system: { specVersion: SPEC_VERSION, packs, creating: true },
  };
  const actor = await Actor.implementation.create(data as Actor.CreateData);
  if (!actor) throw new Refusal('OCF.Writer.Vetoed');
  await setLink(owner, link, actor);
  const found = requireState(actor).definitions.creation.find(
    (each) => qualify(each.pack, each.id) === start,
  );
  if (found) await runStart(actor, found, params);
}
