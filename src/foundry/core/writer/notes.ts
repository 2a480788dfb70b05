import * as v from 'valibot';
import { isRecord } from '../../../engine/index.ts';
import { flagIn, MODULE_ID, v14 } from '../base/index.ts';
import type { Claim, Done, Note } from './protocol/terms.ts';

// Claims and done notes are flags on their writer's own User document, which no other player can change.
const CLAIMS_FLAG = 'claims';
const DONE_FLAG = 'done';

const json = <Shape extends v.GenericSchema>(shape: Shape) => v.pipe(v.string(), v.parseJson(), shape);
const claimShape = json(
  v.object({ tab: v.string(), actors: v.union([v.array(v.string()), v.literal('unowned')]) }),
);
const doneShape = json(v.object({ user: v.string(), id: v.string(), result: v.optional(v.unknown()) }));

/** A user's claims, by ID. */
export function claimsOf(user: User): Map<string, Claim> {
  const stored: unknown = foundry.utils.getProperty(user._source, `flags.${MODULE_ID}.${CLAIMS_FLAG}`);
  const claims = Object.entries(isRecord(stored) ? stored : {}).flatMap(([id, text]) => {
    const { success, output } = v.safeParse(claimShape, text);
    return success ? [[id, output] as const] : [];
  });
  return new Map(claims);
}

/** The request that an update of a user's document reports as made, if it reports one. */
export function doneIn(update: object): Done | undefined {
  const { success, output } = v.safeParse(doneShape, flagIn(update, DONE_FLAG));
  return success ? output : undefined;
}

/** The operation that writes a note, unless the note is empty. */
export function noteOperations({ add, drop, done }: Note): BatchOperation[] {
  const present = claimsOf(game.user);
  const claims = [
    ...drop.filter((id) => present.has(id)).map((id) => [id, new (v14().data.operators.ForcedDeletion)()]),
    ...(add ? [[add.id, JSON.stringify(add.claim)]] : []),
  ];
  if (claims.length === 0 && !done) return [];
  const flags = {
    ...(claims.length > 0 && { [CLAIMS_FLAG]: Object.fromEntries(claims) }),
    ...(done && { [DONE_FLAG]: JSON.stringify(done) }),
  };
  const updates = [{ _id: game.user.id, flags: { [MODULE_ID]: flags } }];
  return [{ action: 'update', documentName: 'User', updates, render: false }];
}
