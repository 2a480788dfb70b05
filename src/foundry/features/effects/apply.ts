import * as v from 'valibot';
import { getOwn, type Homebrew, type State } from '../../../engine/index.ts';
import { announceApplication, checkApplication, localize, notify, Refusal } from '../../core/base/index.ts';
import { definitionShape, isHomebrew } from '../../core/homebrew/terms.ts';
import { nameFor, sightOf } from '../../core/secrecy/index.ts';
import { requireState } from '../../core/state/index.ts';
import { appliableContent } from '../../core/statuses/index.ts';
import { defineRequest, uuidShape, uuidsShape, type Draft } from '../../core/writer/index.ts';
import { durationShape, endingFor, type Duration } from './durations/index.ts';
import { howLong } from './how-long.ts';
import { contentName, itemShape, namesOf } from './words.ts';

/** Content, such as a condition, to put on some characters. `source` is who applies it, if anyone does. */
export interface Application {
  source?: Actor;
  targets: readonly Actor[];
  /** A qualified content ID. */
  item: string;
  state?: State;
  duration?: Duration;
  /** False applies it switched off. */
  active?: boolean;
  /** Whether it is kept from players, which only a GM can ask. */
  hidden?: boolean;
  /**
   * The item's definition, if it is homebrew. By default it is taken from the source, a target or the table's
   * library, in that order.
   */
  definition?: Homebrew;
}

const lending = () => import('./improvised/lending.ts');

const scalar = v.union([v.pipe(v.string(), v.maxLength(2000)), v.number(), v.boolean()]);

const payload = v.object({
  source: v.optional(uuidShape),
  targets: uuidsShape,
  item: itemShape,
  // Values only: a formula would let its sender read an actor that is not theirs.
  state: v.optional(v.record(v.string(), v.union([scalar, v.array(scalar)], 'must be a plain value'))),
  duration: v.optional(durationShape),
  active: v.optional(v.boolean()),
  hidden: v.optional(v.boolean('must be true or false')),
  definition: v.optional(definitionShape),
});

function checkAction(target: Actor, action: string): void {
  const { definitions, sheet } = requireState(target);
  const isKnown =
    getOwn(definitions.rules.actions, action) ?? sheet.actions.some((listing) => listing.action === action);
  if (!isKnown) throw new Refusal('OCF.Applying.UnknownAction', { action });
}

/** Applies the content to one target in a draft. Returns true if an immunity blocks it. */
function applyTo(
  target: Actor,
  given: v.InferOutput<typeof payload>,
  draft: Draft,
  casting: string,
  source?: Actor,
): boolean {
  const { item, state, active, duration, hidden, definition } = given;
  if (duration && 'action' in duration) checkAction(target, duration.action);
  const application = {
    actor: source?.uuid,
    casting,
    ending: endingFor(duration, target, source),
    ...(hidden && { hidden }),
  };
  const change = {
    type: 'applyEffect',
    source: item,
    ...(active === false && { active }),
    ...(state && { state }),
  } as const;
  const { issues, applied } = draft.apply(target, [change], application, definition);
  const entry = draft.file(target).applied?.find(({ id }) => applied.includes(id));
  return issues.some(
    ({ code, data }) => code === 'immune' && data?.item === entry?.source && data?.entry === entry?.id,
  );
}

export const requestApplication = defineRequest<v.InferOutput<typeof payload>, string[]>('apply', {
  payload,
  parties: ({ source, targets }) => ({ source, targets }),
  async reach({ item, definition, duration }, { sender, source, targets }) {
    if (!source) throw new Refusal('OCF.Applying.NeedsSource');
    const [first] = targets;
    if (!first) throw new Refusal('OCF.Applying.NoTargets');
    const lent = definition && (await lending()).loadLent(first, item, definition);
    if (!lent && !targets.every((target) => appliableContent(requireState(target).definitions).has(item))) {
      throw new Refusal('OCF.Applying.NotAppliable', { item: contentName(targets, item) });
    }
    return localize('OCF.Applying.AskApply', {
      user: sender.name,
      source: nameFor(source),
      item: lent?.words ?? contentName(targets, item),
      names: namesOf(targets),
      time: howLong(lent ?? requireState(first), item, duration),
    });
  },
  waitsForGM: async ({ item, definition }, { targets }) =>
    (definition !== undefined || isHomebrew(item)) && !(await lending()).keptAs(targets, item, definition),
  async around({ item, state, duration }, { source, targets }, send) {
    const event = { source, targets, item, state, duration };
    checkApplication(event);
    const result = await send();
    announceApplication(event);
    return result;
  },
  run(given, draft, { sender, source, targets }) {
    if (given.hidden && !sender.isGM) throw new Refusal('OCF.Applying.OnlyGMHides');
    const casting = foundry.utils.randomID();
    const immune = targets.filter((target) => applyTo(target, given, draft, casting, source));
    return immune.filter((target) => sightOf(target, undefined, sender).conditions).map(({ uuid }) => uuid);
  },
});

/** Applies content to all the targets or to none, as one casting, and tells the user who is immune. */
export async function applyContent({
  source,
  targets,
  ...rest
}: Application): Promise<{ actor: Actor; immune: boolean }[]> {
  if (targets.length === 0) throw new Refusal('OCF.Applying.NoTargets');
  const blocked = await requestApplication({
    ...rest,
    ...(typeof rest.item === 'string' &&
      isHomebrew(rest.item) &&
      (await lending()).lentWith({ source, targets, ...rest })),
    source: source?.uuid,
    targets: targets.map(({ uuid }) => uuid),
  });
  const results = [...new Set(targets)].map((actor) => ({ actor, immune: blocked.includes(actor.uuid) }));
  const immune = results.filter((result) => result.immune).map(({ actor }) => actor);
  if (immune.length > 0)
    notify(
      'info',
      localize('OCF.Applying.Immune', { item: contentName(immune, rest.item), names: namesOf(immune) }),
    );
  return results;
}
