// The actions that a turn has brought up for a character. They are kept on its actor until they are run or put off.
import * as v from 'valibot';
import { isRecord } from '../../../engine/index.ts';
import { flagIn } from '../base/index.ts';
import { FORMAT } from '../mapping/index.ts';
import type { Draft } from '../writer/index.ts';

/** The actor flag that holds them. */
export const TURN_FLAG = 'turn';

const actionShape = v.object({
  id: v.string(),
  entry: v.optional(v.string()),
  source: v.optional(v.string()),
  params: v.optional(v.custom<Record<string, unknown>>(isRecord)),
  /**
   * Whether it belongs to an offer that lasts as long as some state, such as a death save. It is dropped when that
   * offer ends.
   */
  standing: v.optional(v.boolean()),
});

const turnShape = v.object({
  /** An unlinked token inherits its base actor's flags, so this says whose they are. */
  actor: v.string(),
  combat: v.string(),
  /** Set once the end of that combat has been run for the actor. */
  over: v.optional(v.boolean()),
  actions: v.array(actionShape),
});

/** An action as a sheet lists it, with the parameters that the turn gave it. */
export type TurnAction = v.InferOutput<typeof actionShape>;
export type TurnOffers = v.InferOutput<typeof turnShape>;

/** A key for one listed action, the same whether it comes from an offer, the sheet or a turn. */
export const actionKey = ({ id, entry = '', source = '' }: TurnAction) => `${id} ${entry} ${source}`.trim();

/** What an actor's flag holds, if it is the actor's own and can be read. */
export function turnOffersOf(actor: Actor): TurnOffers | undefined {
  const text = flagIn(actor._source, TURN_FLAG);
  const parsed = text ? v.safeParse(v.pipe(v.string(), v.parseJson(), turnShape), text) : undefined;
  return parsed?.success && parsed.output.actor === actor.uuid ? parsed.output : undefined;
}

/** Stores an actor's turn offers. An actor that has none, and had none, is not written. */
export function draftTurnOffers(draft: Draft, actor: Actor, offers: TurnOffers): void {
  const isEmpty = offers.actions.length === 0 && !offers.over;
  const stored = turnOffersOf(actor);
  const isOutdated = stored && (stored.actions.length > 0 || stored.combat === offers.combat);
  if (!isEmpty || isOutdated)
    draft.flag(actor, TURN_FLAG, isEmpty ? '' : JSON.stringify({ format: FORMAT, ...offers }));
}

/** Takes an action off an actor's turn offers, if it is among them. */
export function draftTurnOfferGone(draft: Draft, actor: Actor, key: string): void {
  const offers = turnOffersOf(actor);
  const actions = offers?.actions.filter((action) => actionKey(action) !== key) ?? [];
  if (offers && actions.length < offers.actions.length) draftTurnOffers(draft, actor, { ...offers, actions });
}
