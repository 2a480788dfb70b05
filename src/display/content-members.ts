import {
  type Activation,
  type Applied,
  type Copy,
  getOwn,
  type ListedAction,
  pickPath,
  remembered,
  type RulesIssue,
} from '../engine/index.ts';
import { asLiteral, type HeldCopy, heldCopy } from '../text/index.ts';
import { actionMember } from './action-groups.ts';
import { cardOf } from './cards.ts';
import { type Brought, type Holding } from './holdings.ts';
import { stateTiles } from './state-tiles.ts';
import { wordValue } from './value-text.ts';
import { type ContentMember, type Named, type ShownValue, type Visibility } from './view.ts';
import { type Viewing } from './viewing.ts';

type Parts = Partial<ContentMember>;

/** Makes members of one character's copies, picked and granted content, and applied entries. */
export class ContentMembers {
  readonly #listings = new Map<string, ListedAction[]>();
  readonly #immunities = new Map<unknown, RulesIssue[]>();
  readonly #grants = new Map<unknown, Named[]>();

  constructor(private readonly viewing: Viewing) {
    const { sheet, evaluation, text } = viewing;
    const applied = new Set(evaluation.applied.map(({ id }) => id));
    for (const listing of viewing.view === 'compact' ? [] : sheet.actions) {
      const { entry = '', source = '' } = listing;
      // What an applied entry grants is no member, so its actions go with the entry.
      remembered(this.#listings, `${entry} ${applied.has(entry) ? '' : source}`, () => []).push(listing);
    }
    for (const issue of sheet.issues) {
      if (issue.code === 'immune') remembered(this.#immunities, issue.data?.entry, () => []).push(issue);
    }
    for (const { scope, parent, entry, item } of sheet.activations) {
      if (scope !== 'applied') continue;
      const granted = remembered(this.#grants, entry, () => []);
      if (parent !== undefined) granted.push({ id: item, label: text.content(item) });
    }
  }

  /** A holding as a member of a group of some visibility. */
  of(holding: Holding, visibility: Visibility): ContentMember {
    const { viewing } = this;
    const { text, options, sheet } = viewing;
    const { kind, item } = holding;
    const copy = 'holder' in holding ? heldCopy(holding.holder, sheet) : undefined;
    const entry = 'holder' in holding ? holding.holder.id : holding.activation.holder?.id;
    const member: ContentMember = {
      kind,
      id: copy && entry !== undefined ? entry : item.id,
      label: text.copy(copy ?? { item: item.id }),
      visibility,
      item: item.id,
      type: item.type,
      typeLabel: text.type(item.type),
    };
    if (entry !== undefined) member.entry = entry;
    Object.assign(member, this.#parts(holding, copy));

    const state = stateTiles(viewing, holding, visibility);
    const listings = this.#listings.get(`${entry ?? ''} ${copy ? '' : item.id}`);
    if (state.length > 0) member.state = state;
    if (listings) member.actions = listings.map((listing) => actionMember(viewing, listing, visibility));
    if (typeof options.cards === 'function' ? options.cards(member) : options.cards) {
      member.card = cardOf(viewing, item, copy ?? { merged: viewing.evaluation.itemView(item) });
    }
    return member;
  }

  #parts(holding: Holding, copy: HeldCopy | undefined): Parts {
    if (holding.kind === 'applied') return this.#appliedParts(holding.holder);
    return holding.kind === 'copy' ? this.#copyParts(holding.holder, copy) : this.#broughtParts(holding);
  }

  #copyParts({ id, item, entry, content, templates, place }: Copy, copy: HeldCopy | undefined): Parts {
    const { ruleset, text, evaluation, view } = this.viewing;
    const parts: Parts = {};
    if (content.type?.equippable) parts.equipped = entry.equipped ?? false;
    if (!getOwn(ruleset.rules.display.types, item.type)?.quantity?.hidden)
      parts.quantity = entry.quantity ?? 1;
    if (evaluation.activity.standard.has(id)) parts.standard = { saved: place.position !== undefined };
    if (templates.length > 0) {
      parts.templates = templates.map(({ template, kept }) => ({
        id: template.id,
        label: text.content(template.id),
        kept: kept !== undefined,
      }));
    }
    const computed = copy && view !== 'compact' ? this.#computedValues(copy) : [];
    if (computed.length > 0) parts.computed = computed;
    return parts;
  }

  /** A computed value without a name is the rules' own business. */
  #computedValues(copy: HeldCopy): ShownValue[] {
    return Object.entries(copy.computed ?? {}).flatMap(([id, computed]) => {
      const label = this.viewing.text.computed(copy, id);
      const value = asLiteral(computed);
      if (label === undefined || value === undefined) return [];
      return {
        id,
        label,
        value,
        text: wordValue(this.viewing, value, { type: 'string', nameOf: String }).text,
      };
    });
  }

  #broughtParts({ kind, activation }: Brought): Parts {
    const origin = this.#originOf(activation.parent);
    return {
      ...(origin !== undefined && { origin }),
      ...(kind === 'pick' && { path: pickPath(activation).choice }),
    };
  }

  /** The nearest content above an activation, past any inline option. */
  #originOf(parent: Activation | undefined): string | undefined {
    if (!parent) return undefined;
    const { text } = this.viewing;
    const { item, via, holder } = parent;
    if (!item) return this.#originOf(parent.parent);
    return holder && (via === 'copy' || via === 'template')
      ? text.entry(holder.id, this.viewing)
      : text.content(item.id);
  }

  #appliedParts({ id, entry }: Applied): Parts {
    const grants = this.#grants.get(id);
    // An entry that is activated has immune issues only for what it grants.
    const immunities = grants ? undefined : this.#immunities.get(id);
    const parts: Parts = { active: entry.active !== false, blocked: immunities !== undefined };
    if (immunities)
      parts.blockedReason = immunities.map((issue) => this.viewing.text.issue(issue, this.viewing)).join(' ');
    if (grants?.length) parts.grants = grants;
    return parts;
  }
}
