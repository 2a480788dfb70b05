import { BoundedMap } from '../../../engine/index.ts';
import { flagIn } from '../base/index.ts';
import { readParcels, type Parcel } from './parcels.ts';

/** The actor flag that holds the parcels which it has sent, until they arrive. */
export const OUTBOX_FLAG = 'outbox';

/** The parcels that an actor has sent, and that have not arrived yet. */
export function parcelsOf(actor: Actor): Parcel[] {
  const text = flagIn(actor._source, OUTBOX_FLAG);
  return text ? readParcels(text, actor.uuid) : [];
}

const witnessed = new BoundedMap<string, string>(2000);
const contentOf = ({ actor, to, changes }: Parcel) => JSON.stringify([actor, to, changes]);

/** Records that this tab itself computed a parcel, in a GM's request, so that it can be trusted on delivery. */
export const witness = (parcel: Parcel) => void witnessed.set(parcel.id, contentOf(parcel));

/**
 * Whether this tab recorded a parcel with `witness`. Any other may be forged, as a player can write their own actor's
 * flags.
 */
export const isWitnessed = (parcel: Parcel) => witnessed.get(parcel.id) === contentOf(parcel);
