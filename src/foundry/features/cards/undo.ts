import {
  applyChanges,
  computeSheet,
  getOwn,
  isRecord,
  type Character,
  type Literal,
} from '../../../engine/index.ts';
import { Refusal } from '../../core/base/index.ts';
import type { Contribution, Contributions } from '../../core/mapping/index.ts';
import { hiddenEntriesOf, nameFor, sightOf } from '../../core/secrecy/index.ts';
import { requireState, type CharacterState } from '../../core/state/index.ts';
import type { Draft, Ends } from '../../core/writer/index.ts';
import { withoutOffers } from './consequences.ts';
import { dropTimersOf } from './lasting.ts';
import { UNDO_DEPTH, type Receipt } from './receipt-list.ts';
import { draftReceipts, receiptFor, receiptsAfter } from './receipts.ts';
import { recordOf } from './record.ts';
import { reversed, type Edit } from './reversal.ts';

/** Gives a test for the contributions that a card made to some entries. */
export const madeBy =
  (card: string, entries: readonly string[]): Ends =>
  ({ casting }, { id }) =>
    casting === card && entries.includes(id);

/** The contributions of one list whose castings another lacks. */
export const lacking = (wanted: readonly Contribution[], held: readonly Contribution[] = []) =>
  wanted.filter(({ casting }) => !held.some((other) => other.casting === casting));

/**
 * Puts back the contributions that a card ended. A card of format 1 replaced them with its own, so its own
 * are removed.
 */
function withEnded(now: Contributions, ended: Record<string, Contribution[]>, card: string): Contributions {
  const restored = Object.entries(ended).map(([id, list]) => {
    const others = (now.get(id) ?? []).filter(({ casting }) => casting !== card);
    return [id, [...lacking(list, others), ...others]] as const;
  });
  return new Map([...now, ...restored]);
}

/** The first edit whose reversal would leave the character outside its bounds. */
function outOfBounds(state: CharacterState, now: Character, file: Character, edits: Edit[]) {
  const { ruleset, sheet } = state;
  const inputs = state.inputsWith(file);
  const moved = edits.filter(
    ({ path: [section, field = ''], after }) => section === 'values' && getOwn(now.values, field) !== after,
  );
  const refused = moved.find(({ path: [, field = ''] }) => {
    const value: Literal | undefined = getOwn(file.values, field);
    return value !== undefined && !applyChanges(ruleset, file, [{ type: 'set', field, value }], inputs).ok;
  });
  const isBroken = () =>
    computeSheet(ruleset, file, inputs.competing, inputs.links, inputs.appliers).errors.length >
    sheet.errors.length;
  return refused ?? (isBroken() ? edits[0] : undefined);
}

const actionOf = ({ card }: Receipt) => recordOf(game.messages.get(card))?.run.action.id;

/** Takes one share back on one actor, with all that followed from it. */
class Undoing {
  readonly #state: CharacterState;
  readonly #dropped = new Set<Receipt>();
  /** The names of the consequences that were undone too. Undefined stands for one that cannot be named. */
  readonly followed = new Set<string | undefined>();

  constructor(
    private readonly draft: Draft,
    private readonly actor: Actor,
    private readonly sender: User,
    /** The receipt that is undone, and all the actor's later ones. */
    private readonly receipts: readonly Receipt[],
  ) {
    this.#state = requireState(actor);
  }

  get dropped(): Receipt[] {
    return [...this.#dropped];
  }

  #refusal(key: string, what: string | undefined): Refusal {
    const name = nameFor(this.actor, undefined, this.sender);
    return what === undefined || !sightOf(this.actor, undefined, this.sender).values
      ? new Refusal('OCF.Rolling.Changed', { name })
      : new Refusal(key, { name, what });
  }

  #nameOf({ path: [section, id], before, after }: Edit): string | undefined {
    const { text, file } = this.#state;
    const entry = after ?? before;
    if (id === undefined) return undefined;
    if (section === 'applied' && !this.sender.isGM && hiddenEntriesOf(this.actor).has(id)) return undefined;
    if (section === 'values') return text.field(id);
    const item = section === 'applied' && isRecord(entry) ? entry.source : undefined;
    return typeof item === 'string' ? text.content(item) : text.entry(id, { character: file });
  }

  #titleOf(receipt: Receipt): string | undefined {
    const action = actionOf(receipt);
    return action && this.#state.text.action(action);
  }

  #after(receipt: Receipt): Receipt[] {
    return this.receipts
      .slice(this.receipts.indexOf(receipt) + 1)
      .filter((later) => !this.#dropped.has(later));
  }

  /**
   * The receipts of the rolls that a share called for, such as a concentration check after damage. Once a
   * later share calls for the same action, further rolls belong to that one.
   */
  #answersTo(receipt: Receipt): Receipt[] {
    const asked = new Set(receipt.undo?.consequences?.actions);
    return this.#after(receipt).filter((later) => {
      const record = recordOf(game.messages.get(later.card));
      if (record?.source === this.actor.uuid && asked.has(record.run.action.id)) return true;
      for (const action of later.undo?.consequences?.actions ?? []) asked.delete(action);
      return false;
    });
  }

  /**
   * Takes back the rolls and the offers that followed from a share. It refuses if a later card changed the
   * same field and had consequences too.
   */
  #undoConsequences(receipt: Receipt): void {
    const { consequences } = receipt.undo ?? {};
    if (!consequences) return;
    const { draft, actor } = this;
    const answers = this.#answersTo(receipt);
    for (const answer of answers.toReversed()) {
      if (!this.#dropped.has(answer)) this.undo(answer);
      this.followed.add(this.#titleOf(answer));
    }
    const now = { file: draft.file(actor), contributions: draft.contributions(actor) };
    const left = withoutOffers(
      now,
      consequences,
      (field) => getOwn(this.#state.definitions.fields, field)?.default,
    );
    if ('conflict' in left) throw this.#refusal('OCF.Rolling.PartChanged', this.#nameOf(left.conflict));

    const isRelated = ({ took, undo }: Receipt) =>
      undo?.consequences !== undefined &&
      took.some(({ field }) => receipt.took.some((own) => own.field === field));
    const obstacle = this.#after(receipt).findLast(isRelated);
    if (obstacle && answers.length + left.edits.length > 0)
      throw this.#refusal('OCF.Rolling.LaterCard', this.#titleOf(obstacle));
    draft.replace(actor, left.file, left.contributions);
    for (const edit of left.edits) this.followed.add(this.#nameOf(edit));
  }

  undo(receipt: Receipt): void {
    const { draft, actor } = this;
    if (!receipt.undo) throw new Refusal('OCF.Rolling.TooOld', { count: UNDO_DEPTH });
    this.#undoConsequences(receipt);
    const { edits, applied, ended } = receipt.undo;
    const left = draft.without(actor, madeBy(receipt.card, applied));
    const result = reversed(left.file, edits);
    if ('conflict' in result) throw this.#refusal('OCF.Rolling.PartChanged', this.#nameOf(result.conflict));
    const obstacle = outOfBounds(this.#state, draft.file(actor), result.file, edits);
    if (obstacle) throw this.#refusal('OCF.Rolling.PartChanged', this.#nameOf(obstacle));
    draft.replace(actor, result.file, withEnded(left.contributions, ended, receipt.card));
    dropTimersOf(draft, receipt.card, actor);
    this.#dropped.add(receipt);
  }
}

/** Drafts the undoing of a share. Gives the names of what followed from it and goes too, if the sender may know. */
export function undoShare(draft: Draft, card: string, share: number, actor: Actor, sender: User): string[] {
  const receipt = receiptFor(actor, card, share);
  if (!receipt) throw new Refusal('OCF.Rolling.NotApplied');
  const undoing = new Undoing(draft, actor, sender, [receipt, ...receiptsAfter(actor, receipt)]);
  undoing.undo(receipt);
  draftReceipts(draft, actor, { drop: undoing.dropped });
  return sightOf(actor, undefined, sender).values ? [...undoing.followed].flatMap((name) => name || []) : [];
}
