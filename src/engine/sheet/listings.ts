import {
  perRuleset,
  type LoadedAction,
  type LoadedActionUse,
  type LoadedItem,
  type Ruleset,
} from '../load/index.ts';
import { getOwn } from '../records.ts';
import type { Activation, ContentRoots } from './activation.ts';
import type { Evaluation } from './evaluation.ts';
import type { ListedAction } from './output.ts';

/** An action that a character has, whether or not it is available now. */
export interface Listing {
  listed: ListedAction;
  /** Its formulas resolve in `definition.pack`. */
  definition: LoadedAction;
  /** The `use` that lists a rules action, with the parameters that it fixes. */
  use: LoadedActionUse | undefined;
  /** Absent for a rules action. A template's action has the template's activation. */
  activation: Activation | undefined;
}

/** The rules actions that no content type or item uses. */
const rulesListings = perRuleset((ruleset): readonly LoadedAction[] => {
  const used = new Set<string>();
  for (const { actions = [] } of [
    ...Object.values(ruleset.contentTypes),
    ...Object.values(ruleset.content),
  ]) {
    for (const action of actions) if ('use' in action) used.add(action.use);
  }
  return Object.values(ruleset.rules.actions).filter(({ id }) => !used.has(id));
});

function addListings(listings: Listing[], ruleset: Ruleset, activation: Activation, item: LoadedItem): void {
  const { via, holder, parent, scope } = activation;
  const isHoldersOwn = via === 'template' || (holder !== undefined && parent === undefined);
  for (const actions of [getOwn(ruleset.contentTypes, item.type)?.actions, item.actions]) {
    for (const written of actions ?? []) {
      if ((written.scope ?? 'holder') !== scope) continue;
      const use = 'use' in written ? written : undefined;
      const definition = 'use' in written ? getOwn(ruleset.rules.actions, written.use) : written;
      if (!definition) continue;
      const listed: ListedAction = { action: use ? definition.id : `${item.id}#${definition.id}` };
      if (holder) listed.entry = holder.id;
      if (!isHoldersOwn) listed.source = item.id;
      listings.push({ listed, definition, use, activation });
    }
  }
}

/** Every action that a character has: content's in activation order, then the rules' own. */
export function listingsOf(ruleset: Ruleset, activations: readonly Activation[]): Listing[] {
  const listings: Listing[] = [];
  for (const activation of activations) {
    const { item, via, reached } = activation;
    if (!item || via === 'template') continue;
    addListings(listings, ruleset, activation, item);
    for (const layer of reached) {
      if (layer.template) addListings(listings, ruleset, layer, layer.template.template);
    }
  }
  for (const definition of rulesListings(ruleset)) {
    listings.push({ listed: { action: definition.id }, definition, use: undefined, activation: undefined });
  }
  return listings;
}

/** What an action's formulas see of its content: `item`, and `self` with its copy's computed values. */
export function listingRoots(evaluation: Evaluation, { activation }: Listing): ContentRoots {
  return activation ? evaluation.rootsWithComputed(activation) : {};
}

/** Whether an action's `available` holds. */
export function isAvailable(evaluation: Evaluation, listing: Listing): boolean {
  const { available, pack } = listing.definition;
  return available === undefined || evaluation.passes(available, pack, listingRoots(evaluation, listing));
}

/** The actions that are available now, each once. */
export function availableListings(evaluation: Evaluation): Listing[] {
  const seen = new Set<string>();
  return evaluation.listings.filter((listing) => {
    if (!isAvailable(evaluation, listing)) return false;
    if (!listing.activation) return true;
    const { action, entry, source } = listing.listed;
    const before = seen.size;
    return seen.add(`${action} ${entry} ${source}`).size > before;
  });
}

/** The available listing that an app names, as a sheet lists it. */
export function findListing(
  evaluation: Evaluation,
  { action, entry, source }: ListedAction,
): Listing | undefined {
  return evaluation.listings.find((listing) => {
    const { listed } = listing;
    const isNamed = listed.action === action && listed.entry === entry && listed.source === source;
    return isNamed && isAvailable(evaluation, listing);
  });
}

/** The qualified IDs of the situational choices that are offered now. */
export function offeredSituational(evaluation: Evaluation): string[] {
  return Object.values(evaluation.ruleset.rules.situational)
    .filter(({ available, pack }) => evaluation.passes(available, pack))
    .map(({ id }) => id);
}
