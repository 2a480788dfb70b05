import { getOwn, orFailure, rulesetFields, type Ruleset, type Scalar } from '../../engine/index.ts';
import { asNumber, FormulaError } from '../../formula/index.ts';
import type { Catalog, Entity } from '../catalog.ts';
import { ChooseError } from '../tree.ts';
import { CONSTANT_KINDS, nearest, OBJECT_KINDS } from '../words.ts';
import { entitiesOf, namesOfValue, type Namer } from './entities.ts';
import { OcfKind, type Asked } from './kind.ts';
import { listedBy } from './own-choice.ts';
import { Subjects, tagsIn, type Subject } from './subjects.ts';
import { fold, Words } from './vocabulary.ts';

/** What a game has beside its ruleset. */
export interface GameWords {
  /** By pack ID: the data of its `choose.yaml`. */
  vocabularies?: Readonly<Record<string, unknown>>;
  /** Gives translated names, which a query may then use. Keep one function for each language: lists are cached by it. */
  nameOf?: Namer;
}

/** An OCF ruleset and one character, as a catalog. */
export class OcfCatalog implements Catalog {
  readonly fold = fold;
  readonly words: Words;
  readonly subjects: Subjects;
  readonly #nameOf?: Namer;

  constructor(
    readonly ruleset: Ruleset,
    private readonly asked: Asked,
    { vocabularies, nameOf }: GameWords = {},
  ) {
    this.words = new Words(ruleset, vocabularies);
    this.subjects = new Subjects(ruleset, this.words);
    this.#nameOf = nameOf;
  }

  #subject(name: string): Subject {
    const subject = this.subjects.get(name);
    if (subject) return subject;
    if (name === 'EQTYPE')
      return { of: 'values', values: tagsIn(this.ruleset).filter((tag) => this.#carriedTags().has(tag)) };
    const suggestion = nearest(name, this.subjects.subtokens);
    throw new ChooseError({
      message: `This game has no ${name}. Add a content type or a field tag of that name, or say what it is under "kinds" in the pack's choose.yaml.`,
      ...(suggestion && { suggestion }),
    });
  }

  #carriedTags(): Set<string> {
    const { content, contentTypes } = this.ruleset;
    return new Set(
      Object.values(content).flatMap(({ type, tags = [] }) => (contentTypes[type]?.carried ? tags : [])),
    );
  }

  /** Each category of ability is a kind of its own. One that a game with abilities lacks has none. */
  #abilities(categories = this.subjects.categories): Subject {
    const none: Subject | undefined =
      this.subjects.categories.length > 0 ? { of: 'content', types: [] } : undefined;
    const [first = this.#subject('FEAT'), ...others] = categories.map(
      (category) => this.subjects.get(category) ?? none ?? this.#subject(category),
    );
    if (others.length === 0) return first;
    const types = [first, ...others].flatMap((subject) => (subject.of === 'content' ? subject.types : []));
    return { of: 'content', types: [...new Set(types)] };
  }

  kind(name: string, categories?: readonly string[]): OcfKind {
    const isGrouped = name === 'ABILITY' && (categories !== undefined || !this.subjects.get(name));
    const subject = isGrouped ? this.#abilities(categories && [...categories]) : this.#subject(name);
    return new OcfKind(this.ruleset, subject, this.asked, this.#nameOf);
  }

  /** The subtoken of what the first choice of some content picks: one of PCGen's, where one fits. */
  kindPickedBy(name: string): string | undefined {
    const owner = Object.values(this.ruleset.content).find(
      ({ id, choices }) => choices?.length && this.namesOf(id).includes(fold(name)),
    );
    const options = owner?.choices?.[0] ? listedBy(this.ruleset, owner.choices[0]) : [];
    // EQUIPMENT takes in every carried type, so a narrower kind comes first.
    const kinds = [...OBJECT_KINDS, ...CONSTANT_KINDS, ...this.subjects.subtokens];
    return [...kinds.filter((kind) => kind !== 'EQUIPMENT'), 'EQUIPMENT'].find((kind) => {
      const subject = this.subjects.get(kind);
      const ids = new Set<Scalar>(subject && entitiesOf(this.ruleset, subject).map(({ id }) => id));
      return options.length > 0 && options.every((option) => ids.has(option));
    });
  }

  namesOf(value: Scalar): readonly string[] {
    const [tag] = getOwn(this.ruleset.fields, String(value))?.tags ?? [];
    const fellows = typeof tag === 'string' ? entitiesOf(this.ruleset, { of: 'fields', tag }) : [];
    const names = fellows.find(({ id }) => id === value)?.names ?? namesOfValue(value);
    return typeof value === 'string' && this.#nameOf ? [...names, fold(this.#nameOf(value))] : names;
  }

  startsWith({ names }: Entity, prefix: string): boolean {
    const wanted = fold(prefix);
    return names.some((name) => name.startsWith(wanted));
  }

  /** A variable as an OCF formula: the vocabulary's, or the field of that name. */
  formulaOf(name: string): { formula: string; pack: string } {
    const fields = [...rulesetFields(this.ruleset).values()].map(({ definition }) => definition);
    const field = fields.find(({ localId }) => fold(localId) === fold(name));
    const found =
      this.words.variables.get(fold(name)) ?? (field && { formula: field.localId, pack: field.pack });
    if (found) return found;
    const suggestion = nearest(
      name,
      fields.map(({ localId }) => localId),
    );
    throw new ChooseError({
      message: `This game has no variable ${name}. Use a field's ID, or add it under "variables" in the pack's choose.yaml.`,
      ...(suggestion && { suggestion }),
    });
  }

  variable(name: string): number {
    const { formula, pack } = this.formulaOf(name);
    const value = orFailure(() => asNumber(this.asked.evaluation.evaluate(formula, pack)));
    if (value instanceof FormulaError)
      throw new ChooseError({ message: `The variable ${name} gives no number (${value.code}).` });
    return value;
  }

  adviceFor(kind: string, word: string): string {
    return `Add an item field of that name, or a formula at kinds.${kind}.properties.${word} in the pack's choose.yaml.`;
  }
}
