import { FormulaError, type Value, type ValueRecord } from '../../formula/index.ts';
import { engineError, type EngineError, type RulesIssue } from '../errors.ts';
import type { FailedHint } from '../groups/index.ts';
import {
  remembered,
  rulesetFields,
  type LoadedItem,
  type Ruleset,
  type RulesetField,
} from '../load/index.ts';
import type { Character, ChoicePath, Entry } from '../shapes/index.ts';
import type { Activation, ActiveChoice, ContentRoots } from './activation.ts';
import { Appliers } from './appliers.ts';
import { activatedReads, grantsAmong } from './character-reads.ts';
import { choicesInOrder, choiceType, isSamePath } from './choices.ts';
import { Computed } from './computed.ts';
import { copyLimitsOf } from './copy-limits.ts';
import { Copy, listFor, type Applied } from './copy.ts';
import { Exclusivity } from './exclusivity.ts';
import { evaluateBounds, Fields, type Bounds } from './fields.ts';
import { Inputs } from './inputs.ts';
import { Instances } from './instances.ts';
import { rulesIssues } from './issues.ts';
import { FilledLinks } from './links.ts';
import { listingsOf, type Listing } from './listings.ts';
import { contentOf } from './mechanics.ts';
import type { CharacterView, CopyLimit, Links } from './output.ts';
import { pickedCopiesOf, type PickedCopy } from './picked-copies.ts';
import { FormulaEvaluator, type Readable } from './formula-evaluator.ts';
import { activate, type Activity } from './rounds.ts';

/** What a call may pass along with a character. */
export interface EvaluationOptions {
  links?: Links;
  /** The characters whose auras it is in. */
  appliers?: readonly CharacterView[];
  /** The IDs of the competing options that the app picked. */
  competing?: readonly string[];
}

/** Options that require options multiply trial sheets, so one call's are limited, counted in activations. */
const MAX_SEARCH = 300_000;
const TRIAL_OVERHEAD = 20;

/** What makes an evaluation a trial sheet. */
interface Trial {
  /** The evaluation of the character as it is. */
  origin: Evaluation;
  /** The choice being tried, which applies whatever its `when` says. */
  path: ChoicePath;
}

/**
 * One character under one ruleset, its homebrew included. Each part is worked out when it is first
 * read, so it costs only what is asked of it. The character must not change while it is in use.
 */
export class Evaluation extends FormulaEvaluator {
  readonly inputs: Inputs;
  readonly links: FilledLinks;
  readonly appliers: Appliers;
  readonly fields: Fields;
  readonly computed = new Computed(this);
  /** Formulas that failed while rules issues, copy limits and auras were worked out. */
  readonly reported: EngineError[] = [];
  /** The display hints whose formulas failed, once they have been evaluated. A sheet has no place for them. */
  failedHints: readonly FailedHint[] | undefined;
  readonly #trial: Trial | undefined;
  #searched = 0;
  #activity: Activity | undefined;
  #readable: Readable | undefined;
  #instances: Instances | undefined;
  #choices: ActiveChoice[] | undefined;
  #exclusivity: Exclusivity | undefined;
  #listings: Listing[] | undefined;
  #copyLimits: CopyLimit[] | undefined;
  #issues: RulesIssue[] | undefined;
  #byType: Map<string, Copy[]> | undefined;
  #grants: Activation[] | undefined;
  #pickedCopies: Map<string, PickedCopy> | undefined;

  /** `ruleset` is what `rulesetFor` gives for the character. */
  constructor(
    ruleset: Ruleset,
    readonly character: Character,
    readonly options: EvaluationOptions = {},
    trial?: Trial,
  ) {
    super(ruleset, () => this.#readComputed());
    this.#trial = trial;
    this.inputs = trial?.origin.inputs ?? new Inputs(ruleset, character);
    this.links = trial?.origin.links ?? new FilledLinks(ruleset, character, options.links);
    this.appliers = new Appliers(options.appliers);
    this.fields = new Fields(this, options.competing);
  }

  get activity(): Activity {
    return (this.#activity ??= activate(this, this.#trial?.path));
  }

  /** In instance order, the rules first. */
  get activations(): readonly Activation[] {
    return this.activity.activations;
  }

  /** In instance order, standard copies included. */
  get copies(): readonly Copy[] {
    return this.activity.holdings.copies;
  }

  /** In file order, those that are switched off or blocked included. */
  get applied(): readonly Applied[] {
    return this.activity.holdings.applied;
  }

  /** Evaluates with input fields only, as state formulas and activation conditions are. */
  get inputReader(): FormulaEvaluator {
    return this.activity.holdings.evaluator;
  }

  get instances(): Instances {
    return (this.#instances ??= new Instances(this));
  }

  /** The active holder grants, an item once for each copy or pick that it is granted on. */
  get grants(): readonly Activation[] {
    return (this.#grants ??= grantsAmong(this.activations));
  }

  /** By instance ID, the copies that are held for a pick. */
  get pickedCopies(): ReadonlyMap<string, PickedCopy> {
    return (this.#pickedCopies ??= pickedCopiesOf(this));
  }

  /** In the order that they are asked, those that don't apply included. */
  get choices(): readonly ActiveChoice[] {
    return (this.#choices ??= choicesInOrder(this.activations));
  }

  get exclusivity(): Exclusivity {
    return (this.#exclusivity ??= new Exclusivity(this.ruleset, this.activity.walked));
  }

  /** Every action, available or not. */
  get listings(): readonly Listing[] {
    return (this.#listings ??= listingsOf(this.ruleset, this.activations));
  }

  get copyLimits(): CopyLimit[] {
    return (this.#copyLimits ??= copyLimitsOf(this));
  }

  get issues(): RulesIssue[] {
    return (this.#issues ??= rulesIssues(this));
  }

  /** The field with a qualified ID. Throws `FormulaError` if there is none. */
  field(id: string): RulesetField {
    const field = rulesetFields(this.ruleset).get(id);
    if (!field) throw new FormulaError('unknown-name', { name: id });
    return field;
  }

  /** A field's final value. Throws `FormulaError`. */
  fieldValue(id: string): Value {
    return this.fields.read(this.field(id));
  }

  /** The copy or applied entry with an instance ID. */
  holder(id: string): Copy | Applied | undefined {
    return this.activity.holdings.get(id);
  }

  /** The copies of a qualified content type, in instance order. */
  copiesOfType(type: string): readonly Copy[] {
    if (!this.#byType) {
      this.#byType = new Map();
      for (const copy of this.copies) remembered(this.#byType, copy.item.type, () => []).push(copy);
    }
    return this.#byType.get(type) ?? [];
  }

  /** The choice that a path leads to, preferring one that applies. */
  choiceAt(path: ChoicePath): ActiveChoice | undefined {
    const found = this.choices.filter((choice) => isSamePath(choice.path, path));
    return found.find(({ applicable }) => applicable) ?? found[0];
  }

  /** Any item as the `item` root, without templates. */
  itemView(item: LoadedItem): ValueRecord {
    return this.activity.holdings.items.of(item);
  }

  /** An entry that the character doesn't have, as it would be seen: a catalog item, or one about to be added. */
  trialCopy(entry: Entry): Copy | undefined {
    const content = contentOf(this.ruleset, entry.item);
    if (!content) return undefined;
    const templates = (entry.templates ?? []).flatMap((id) => contentOf(this.ruleset, id) ?? []);
    const layers = templates.map((template) => ({ template: template.item, content: template }));
    return new Copy(
      entry,
      { list: listFor(content), position: undefined },
      content,
      layers,
      this.activity.holdings,
    );
  }

  /** A state key's `min` and `max` on a copy or an applied entry. Throws `FormulaError`. */
  stateBounds(holder: Pick<Copy | Applied, 'declarations' | 'view' | 'item'>, key: string): Bounds {
    const declaration = holder.declarations.get(key);
    if (!declaration) return {};
    const roots = { item: holder.view, base: this.itemView(holder.item) };
    return evaluateBounds(declaration, (formula) =>
      this.inputReader.evaluate(formula, declaration.pack, roots),
    );
  }

  /** A copy's `self` with its computed values. */
  selfWithComputed(copy: Copy): ValueRecord {
    return this.computed.ofCopy(copy)?.self ?? copy.self;
  }

  /** An activation's roots as its actions and follow-ups see them, with computed values in `self`. */
  rootsWithComputed(activation: Activation): ContentRoots {
    const { roots } = activation;
    const self = this.computed.selfOf(activation);
    return self === roots.self ? roots : { ...roots, self };
  }

  /** Whether the `effectsWhen` of an activation's content holds. Throws `FormulaError`. */
  effectsAreOn({ effectsWhen }: Activation): boolean {
    return !effectsWhen || this.holds(effectsWhen.formula, effectsWhen.pack, effectsWhen.roots);
  }

  /** Whether a grant's `available` holds back an activation's actions, follow-ups and auras. */
  isUnavailable({ availableWhen }: Activation): boolean {
    return availableWhen.some(({ formula, pack, roots }) => !this.passes(formula, pack, roots));
  }

  report(error: EngineError): void {
    this.reported.push(error);
  }

  /** The evaluation of the character with other picks in a choice. */
  trial(character: Character, path: ChoicePath): Evaluation {
    return new Evaluation(this.ruleset, character, this.options, {
      origin: this.#trial?.origin ?? this,
      path,
    });
  }

  /** Whether the search for a choice's eligible option may use one more trial sheet. The first refusal is reported. */
  affordsTrial(): boolean {
    const origin = this.#trial?.origin ?? this;
    if (origin.#searched > MAX_SEARCH) return false;
    origin.#searched += TRIAL_OVERHEAD + this.activations.length;
    if (origin.#searched <= MAX_SEARCH) return true;
    origin.report(engineError('safety-limit-exceeded', { limit: 'optionSearch', max: MAX_SEARCH }));
    return false;
  }

  #readComputed(): Readable {
    if (this.#readable) return this.#readable;
    const { readable } = this.activity.holdings;
    const hasChoice = (type: string) =>
      this.choices.some(
        ({ applicable, definition }) => applicable && choiceType(this.ruleset, definition) === type,
      );
    const reads = { ...readable.reads, activated: activatedReads(this), hasChoice };
    return (this.#readable = { ...readable, field: this.fields.read, reads });
  }
}
