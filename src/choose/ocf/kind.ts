import {
  contentView,
  Copy,
  formulasOf,
  getOwn,
  itemFieldsOf,
  orFailure,
  remembered,
  resolveReference,
  unmetPrerequisites,
  type Activation,
  type Evaluation,
  type LoadedItem,
  type Ruleset,
  type Scalar,
} from '../../engine/index.ts';
import { FormulaError, NO_CONTEXT, plainValue, type Value, type ValueRecord } from '../../formula/index.ts';
import type { ChooseOption, Entity, Kind, Property } from '../catalog.ts';
import type { Nature } from '../tree.ts';
import { entitiesOf, type Namer } from './entities.ts';
import { offeredBy } from './own-choice.ts';
import type { Subject } from './subjects.ts';
import { fold } from './vocabulary.ts';

/** A character, as far as it is asked about. Compiling has none, and throws when it is asked. */
export interface Asked {
  readonly evaluation: Evaluation;
}

const isScalar = (value: unknown): value is Scalar => ['string', 'number', 'boolean'].includes(typeof value);

/** A formula's value as a list of plain values. One that failed has none. */
function scalarsOf(value: Value | FormulaError | undefined): Scalar[] {
  return value === undefined || value instanceof FormulaError
    ? []
    : [plainValue(value)].flat().filter(isScalar);
}

/** A word finds its field in the singular or the plural. */
const singular = (word: string) => fold(word).replace(/s$/, '');

const activationsByItem = new WeakMap<Evaluation, Map<string | undefined, Activation[]>>();

/** What is granted is automatic. What is applied, or granted without its prerequisites, is virtual. */
function natureOf({ via, scope, waivesPrerequisites }: Activation): Nature {
  if (scope === 'applied' || (via === 'grant' && waivesPrerequisites)) return 'VIRTUAL';
  return via === 'grant' ? 'AUTOMATIC' : 'NORMAL';
}

/** One subject of a ruleset, for one character. */
export class OcfKind implements Kind {
  readonly entities: readonly Entity[];

  constructor(
    private readonly ruleset: Ruleset,
    readonly subject: Subject,
    private readonly asked: Asked,
    nameOf?: Namer,
  ) {
    this.entities = entitiesOf(ruleset, subject, nameOf);
  }

  #item({ id }: Entity): LoadedItem | undefined {
    return this.subject.of === 'content' ? getOwn(this.ruleset.content, id) : undefined;
  }

  #activations({ id }: Entity): Activation[] {
    const { evaluation } = this.asked;
    const index = () => {
      const byItem = new Map<string | undefined, Activation[]>();
      // To be inside an aura is not to hold the content that projects it.
      for (const activation of evaluation.activations.filter(({ aura }) => !aura))
        remembered(byItem, activation.item?.id, () => []).push(activation);
      return byItem;
    };
    return remembered(activationsByItem, evaluation, index).get(id) ?? [];
  }

  #fieldValues(id: string | undefined): Scalar[] {
    const { evaluation } = this.asked;
    return scalarsOf(orFailure(() => evaluation.fieldValue(id ?? '')));
  }

  /** The qualified ID of the set field that the vocabulary says holds what the character has. */
  get heldField(): string | undefined {
    const { held, pack = '' } = this.subject.entry ?? {};
    return held && resolveReference(this.ruleset, 'field', held, pack);
  }

  isHeld(entity: Entity, natures?: readonly Nature[]): boolean {
    const formula = natures ? undefined : this.formulaFor('held');
    if (formula !== undefined) return this.#fromFormula(formula)(entity).some(Boolean);
    if (this.heldField && !natures) return this.#fieldValues(this.heldField).includes(entity.id);
    if (this.subject.of === 'fields')
      return this.#fieldValues(entity.id).some((value) => (typeof value === 'number' ? value > 0 : value));
    return this.#activations(entity).some((activation) => natures?.includes(natureOf(activation)) ?? true);
  }

  readonly isQualified = (entity: Entity): boolean => {
    const item = this.#item(entity);
    return !item?.prerequisites?.length || unmetPrerequisites(this.asked.evaluation, item).length === 0;
  };

  readonly picksFor: Property = (entity) =>
    this.#activations(entity).flatMap(({ choices }) =>
      choices.flatMap(({ applicable, picks }) => (applicable ? picks.map(({ option }) => option) : [])),
    );

  /** An item's chooser is its first choice. */
  chooserOf(entity: Entity): ChooseOption[] | undefined {
    const item = this.#item(entity);
    const [choice] = item?.choices ?? [];
    return item && choice && offeredBy(this.asked.evaluation, item, choice);
  }

  get words(): string[] {
    const types = this.subject.of === 'content' ? this.subject.types : [];
    return [
      ...types.flatMap((type) => [...itemFieldsOf(this.ruleset, type).keys()]),
      ...Object.keys(this.subject.entry?.properties ?? {}),
    ];
  }

  #view(entity: Entity): ValueRecord {
    const item = this.#item(entity);
    return item
      ? contentView(this.ruleset, item)
      : { id: entity.id, tags: getOwn(this.ruleset.fields, entity.id)?.tags?.filter(isScalar) ?? [] };
  }

  /** The formula that the vocabulary gives a word. */
  formulaFor(word: string): string | undefined {
    return Object.entries(this.subject.entry?.properties ?? {}).find(
      ([name]) => singular(name) === singular(word),
    )?.[1];
  }

  /** The item field that a word names. */
  itemFieldFor(word: string): string | undefined {
    const types = this.subject.of === 'content' ? this.subject.types : [];
    const names = types.flatMap((type) => [...itemFieldsOf(this.ruleset, type).keys()]);
    return (
      names.find((name) => fold(name) === fold(word)) ??
      names.find((name) => singular(name) === singular(word))
    );
  }

  #fromFormula(formula: string): Property {
    const { pack = '' } = this.subject.entry ?? {};
    const formulas = formulasOf(this.ruleset, pack);
    const reads = orFailure(() => formulas.reads(formula));
    const isFixed =
      !(reads instanceof FormulaError) &&
      reads.fields.size === 0 &&
      [...reads.roots].every((root) => root === 'item' || root === 'value') &&
      !reads.callsCharacter;
    return (entity, value = '') => {
      const roots = { item: this.#view(entity), value };
      return scalarsOf(
        orFailure(() =>
          isFixed
            ? formulas.compiled(formula)({ ...NO_CONTEXT, roots })
            : this.asked.evaluation.evaluate(formula, pack, roots),
        ),
      );
    };
  }

  property(word: string): Property | undefined {
    const formula = this.formulaFor(word);
    const field = this.itemFieldFor(word);
    const name = fold(word);
    if (formula !== undefined) return this.#fromFormula(formula);
    if (field !== undefined) return (entity) => scalarsOf(getOwn(this.#view(entity), field));
    if (name === 'held' && this.heldField) return (entity) => [this.isHeld(entity)];
    if (name === 'grantonly' && this.subject.of === 'content') return ({ grantOnly = false }) => [grantOnly];
    if (name === 'rank' && this.subject.of === 'fields') return ({ id }) => this.#fieldValues(id);
    if (name !== 'equipped' || this.subject.of !== 'content') return undefined;
    return (entity) =>
      this.#activations(entity).map(({ holder }) => holder instanceof Copy && holder.entry.equipped === true);
  }
}
