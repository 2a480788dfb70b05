import { type ValueRecord } from '../formula/index.ts';
import { type Activation, type Applied, Copy, type LoadedItem } from '../engine/index.ts';
import { type Viewing } from './viewing.ts';

interface Held {
  item: LoadedItem;
  /** What a group's formulas see. */
  roots: ValueRecord;
}

/** A copy or an applied entry: content with state of its own. */
export type Holder = Held & ({ kind: 'copy'; holder: Copy } | { kind: 'applied'; holder: Applied });

/** Picked or granted content. Its `self` is the owning copy's. */
export type Brought = Held & { kind: 'pick' | 'grant'; activation: Activation };

/** Anything that a content group may have as a member. */
export type Holding = Holder | Brought;

function rootsOf(holder: Copy | Applied): ValueRecord {
  return { item: holder.view, self: holder.self };
}

/** A copy as a holding. */
export function copyHolding(holder: Copy): Holder {
  return { kind: 'copy', holder, item: holder.item, roots: rootsOf(holder) };
}

/** An applied entry as a holding. */
export function appliedHolding(holder: Applied): Holder {
  return { kind: 'applied', holder, item: holder.item, roots: rootsOf(holder) };
}

/** The character's own content in activation order, then every applied entry in file order. */
export function holdingsOf({ evaluation }: Viewing): Holding[] {
  const own = evaluation.activations.flatMap((activation): Holding | [] => {
    const { via, scope, item, holder, roots } = activation;
    if (!item || scope === 'applied') return [];
    if (via === 'pick' || via === 'grant') return { kind: via, activation, item, roots };
    return via === 'copy' && holder instanceof Copy ? copyHolding(holder) : [];
  });
  return [...own, ...evaluation.applied.map(appliedHolding)];
}
