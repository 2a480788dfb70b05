import type { FollowUpOwner, Proposer } from '../proposal/index.ts';
import type { Source } from '../errors.ts';
import type { Activation, ContentRoots, Evaluation } from '../sheet/index.ts';

const NOTHING: ContentRoots = { item: undefined, self: undefined };

function isSameContent(a: Activation, b: Activation): boolean {
  return a.via === b.via && a.holder?.id === b.holder?.id && (a.via === 'copy' || a.item === b.item);
}

/** The content that an action runs with, as `item` and `self`. A rules action on its own has none. */
export class Subject {
  private readonly elsewhere = new WeakMap<Evaluation, Activation | null>();

  constructor(
    readonly activation: Activation | undefined,
    /** The sheet that listed the action. */
    private readonly home: Evaluation,
  ) {}

  get entry(): string | undefined {
    return this.activation?.holder?.id;
  }

  /** The source of the roll parts of the action with this ID. */
  source(action: string): Source {
    const { activation, entry } = this;
    if (!activation?.item) return { type: 'rules', id: action };
    const item = activation.via === 'template' ? activation.holder?.item : undefined;
    return { type: 'item', id: (item ?? activation.item).id, ...(entry !== undefined && { entry }) };
  }

  /** Whether an effect of some content is the action's own, as `from: self` asks. */
  owns({ holder, item }: Activation): boolean {
    return holder ? holder.id === this.entry : item !== undefined && item === this.activation?.item;
  }

  /**
   * Its roots on a step's sheet. Content that the proposed sheet has lost is absent there, but content
   * that only the proposed sheet listed stays what it was for steps that read the character as given.
   */
  rootsOn(sheet: Evaluation, { proposed, computed }: { proposed: boolean; computed: boolean }): ContentRoots {
    const found = this.activationOn(sheet);
    const [activation, on] = found || proposed ? [found, sheet] : [this.activation, this.home];
    if (!activation) return NOTHING;
    return { ...NOTHING, ...(computed ? on.rootsWithComputed(activation) : activation.roots) };
  }

  private activationOn(sheet: Evaluation): Activation | undefined {
    const { activation, home, elsewhere } = this;
    if (!activation || sheet === home) return activation;
    if (!elsewhere.has(sheet)) {
      elsewhere.set(sheet, sheet.activations.find((other) => isSameContent(activation, other)) ?? null);
    }
    return elsewhere.get(sheet) ?? undefined;
  }
}

/** The pick that made some content active, if one did. */
export function pickOf(activation: Activation | undefined): Proposer['pick'] {
  const [choice, option] = [activation?.pickedIn, activation?.tree.path.at(-1)];
  return choice && option !== undefined ? { path: structuredClone(choice.path), option } : undefined;
}

/** Active content as the owner of follow-ups. */
export function ownerOf(activation: Activation | undefined): FollowUpOwner[] {
  return activation?.item ? [{ content: activation.item, source: activation.source }] : [];
}
