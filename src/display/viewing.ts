import { typedValue, type Value, type ValueRecord } from '../formula/index.ts';
import {
  type Character,
  type CharacterView,
  evaluateSheet,
  Evaluation,
  type FailedHint,
  type Formula,
  formulasOf,
  getOwn,
  type Held,
  heldContent,
  type Links,
  type ListedGroup,
  type LoadedGroup,
  neverThrow,
  perRuleset,
  type Ruleset,
  type RulesetField,
  rulesetFor,
  type Sheet,
} from '../engine/index.ts';
import { createText, type LinkNames, type Text } from '../text/index.ts';
import { type Layout, layoutOf } from './layout.ts';
import { type ContentMember, type HintWarning, type ViewName } from './view.ts';

/** What to show of a character, and how. */
export interface ViewOptions {
  /** `play` when not given. */
  view?: ViewName;
  /** What `computeSheet` gave for the character, or a JSON copy of that. The view shows its values and groups. */
  sheet?: Sheet;
  /** The evaluation that `sheet` was made from, for a caller that has one. It only saves time. */
  evaluation?: Evaluation;
  /** As `computeSheet` takes them. With `sheet`, they matter only to a bound that reads `links` itself. */
  competing?: readonly string[];
  links?: Links;
  appliers?: readonly CharacterView[];
  /** For the headline. */
  linkNames?: LinkNames;
  /** By a member's `summaryKey`: true puts that value in the compact view, false takes it out. */
  summaryChoices?: Readonly<Record<string, boolean>>;
  /** @deprecated The same as `summaryChoices`. */
  pins?: Readonly<Record<string, boolean>>;
  /** Words feet, miles and pounds in metric units. */
  metric?: boolean;
  /** Which content gets its `card`. */
  cards?: boolean | ((member: ContentMember) => boolean);
  /** Gives each carried copy its `facts`. */
  facts?: boolean;
}

const defaultText = perRuleset((ruleset) => createText({ ruleset }));

/** A reader's text for a ruleset; without a reader, the packs' default languages. */
export function textFor(ruleset: Ruleset, text: Text | undefined): Text {
  return text?.forRuleset(ruleset) ?? defaultText(ruleset);
}

/** Whether `computeSheet` could work out nothing, and gave only errors. */
function isFailure({ errors, groups, activations, values }: Sheet): boolean {
  return errors.length > 0 && groups.length + activations.length + Object.keys(values).length === 0;
}

/** The sheet to show, and an evaluation for what a sheet doesn't list: state, items' fields and bounds. */
function sheetAndEvaluation(ruleset: Ruleset, character: Character, options: ViewOptions) {
  const { sheet, links, appliers } = options;
  // A sheet that was computed before spec 0.3 has no groups to show.
  if (!sheet?.groups) return evaluateSheet(ruleset, character, options.competing, links, appliers);
  const competing = options.competing ?? sheet.competing.map(({ applied }) => applied);
  const evaluate = () =>
    new Evaluation(rulesetFor(ruleset, character), character, { competing, links, appliers });
  return { sheet, evaluation: options.evaluation ?? neverThrow(evaluate, () => undefined) };
}

/** One character being laid out for one reader, and the hints that failed along the way. */
export class Viewing {
  readonly ruleset: Ruleset;
  readonly character: Character;
  readonly layout: Layout;
  readonly view: ViewName;
  readonly metric: boolean;
  readonly summaryChoices: ViewOptions['summaryChoices'];
  readonly warnings = new Map<string, HintWarning>();
  readonly #groups: ReadonlyMap<string, ListedGroup>;
  #held: Held | undefined;

  private constructor(
    readonly evaluation: Evaluation,
    readonly sheet: Sheet,
    readonly text: Text,
    readonly options: ViewOptions,
  ) {
    this.ruleset = evaluation.ruleset;
    this.character = evaluation.character;
    this.layout = layoutOf(this.ruleset);
    this.view = options.view ?? 'play';
    this.metric = options.metric ?? false;
    this.summaryChoices = options.summaryChoices ?? options.pins;
    this.#groups = new Map(sheet.groups.map((group) => [group.id, group]));
  }

  /** Nothing when the character has no sheet at all: the sheet's `errors` say why. */
  static of(
    ruleset: Ruleset,
    character: Character,
    text: Text | undefined,
    options: ViewOptions,
  ): Viewing | undefined {
    const { sheet, evaluation } = sheetAndEvaluation(ruleset, character, options);
    if (!evaluation || isFailure(sheet)) return undefined;
    return new Viewing(evaluation, sheet, textFor(evaluation.ruleset, text), options);
  }

  /** The character's content, by its place on the sheet. */
  get held(): Held {
    return (this.#held ??= heldContent(this.evaluation));
  }

  /** A group as the sheet lists it. */
  listed({ id }: LoadedGroup): ListedGroup {
    return this.#groups.get(id) ?? { id, shown: false };
  }

  /** Whether the sheet shows a field. */
  showsField(id: string): boolean {
    return getOwn(this.sheet.values, id)?.shown === true;
  }

  /** The value of a formula that only wording needs, reading fields from the sheet. Throws `FormulaError`. */
  evaluate(formula: Formula, pack: string, roots?: ValueRecord): Value {
    const environment = { ...this.evaluation.environment(pack, roots), field: this.#readField };
    return formulasOf(this.ruleset, pack).compiled(formula)(environment);
  }

  /** Notes a hint that failed, once. */
  warn({ hint, pack, error }: FailedHint): void {
    const key = `${pack}:${hint}`;
    if (this.warnings.has(key)) return;
    const cause = this.text.error({ code: error.code, data: error.data });
    this.warnings.set(key, { key, message: this.text.standard('hints.failed', { hint, pack, cause }) });
  }

  readonly #readField = ({ id, type }: RulesetField): Value => {
    const value = getOwn(this.sheet.values, id)?.value;
    // The evaluation fails for a field without a value as it did for the sheet, which gives the cause.
    return value === undefined ? this.evaluation.fieldValue(id) : typedValue(type, value);
  };
}
