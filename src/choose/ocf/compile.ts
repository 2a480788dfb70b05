import { localIdOf, tagMatches, type Choice, type Ruleset } from '../../engine/index.ts';
import { translateFormula } from '../formula.ts';
import { selectFrom } from '../select/select.ts';
import { Selecting } from '../select/selecting.ts';
import { asksPrerequisites } from '../select/terms.ts';
import {
  attempting,
  ChooseError,
  type Choose,
  type ChooseFailure,
  type ChooseProblem,
  type ChooserOf,
  type List,
} from '../tree.ts';
import { OcfCatalog, type GameWords } from './catalog.ts';
import { NeedsCharacter, Translator } from './conditions.ts';
import { cannotSay, isOneOf, joined, quoted } from './holding.ts';
import type { OcfKind } from './kind.ts';
import { tagsIn } from './subjects.ts';

/** The longest formula that OCF allows. */
const MAX_FORMULA_LENGTH = 4096;

/** The keys of a standard choice that a token stands for. */
export type CompiledKeys = Pick<Choice, 'from' | 'eligible' | 'pick' | 'unique' | 'waivePrerequisites'>;

/** A token as a standard choice, and its title. */
export type CompileResult =
  { ok: true; keys: CompiledKeys; title?: string; warnings: ChooseProblem[] } | ChooseFailure;

const NO_CHARACTER = {
  get evaluation(): never {
    throw new NeedsCharacter();
  },
};

const NO_CHOICE: Readonly<Partial<Record<Choose['form'], string>>> = {
  userInput: 'a choice has no free text. Give the content a string state key instead.',
  noChoice: 'a choice needs options. Leave it out, and make the content `repeatable`.',
  spellLevel: 'an option is one ID or one value, and not a class with a level.',
  bonus: 'an option is one ID or one value, and not a pair. Use two choices.',
};

const wantsUnheld = (list: List) =>
  list.every((terms) =>
    terms.some((term) => term.type === 'qualifier' && term.name === (term.negated ? 'PC' : 'UNIQUE')),
  );

/** A choice checks the prerequisites of all its options, or of none. */
function checksPrerequisites(list: List, activates: boolean): boolean {
  const asking = list.filter((terms) => terms.some(asksPrerequisites));
  if (asking.length > 0 && asking.length < list.length)
    throw cannotSay(
      'QUALIFIED or UNIQUE for only some alternatives',
      'a choice checks the prerequisites of all its options or of none.',
    );
  if (asking.length > 0 && !activates)
    throw cannotSay(
      'QUALIFIED with `activate: false`',
      'prerequisites are checked only for a pick that is activated.',
    );
  return asking.length > 0;
}

/**
 * The `from` and `unique` of the choice that a token compiles to, before its filters apply. These depend only on
 * names, so they can be worked out for all tokens before any filter is compiled.
 */
export function outlineOf(
  catalog: OcfCatalog,
  chooser: ChooserOf<'object'>,
  activate: boolean,
): Pick<CompiledKeys, 'from' | 'unique'> {
  const { ruleset } = catalog;
  const { subject, entities } = catalog.kind(chooser.kind, chooser.grouping?.categories);
  if (subject.of === 'fields') {
    const tags = tagsIn(ruleset).filter((tag) => tagMatches(subject.tag, tag));
    return {
      from: {
        type: 'field',
        where: joined(
          tags.map((tag) => `${quoted(tag)} in item.tags`),
          '||',
        ),
      },
    };
  }
  if (subject.of === 'values') return { from: { values: [...subject.values] } };
  const [type = '', another] = subject.types;
  const unique =
    activate && wantsUnheld(chooser.list)
      ? {
          unique: localIdOf(type)
            .toLowerCase()
            .replace(/[^a-z0-9]+/g, '-'),
        }
      : {};
  return { from: another ? { items: entities.map(({ id }) => id) } : { type: localIdOf(type) }, ...unique };
}

function compileObject(
  catalog: OcfCatalog,
  chooser: ChooserOf<'object'>,
  activate: boolean,
  warnings: Map<string, ChooseProblem>,
): CompiledKeys {
  const { kind: name, grouping, list, withPicks } = chooser;
  if (withPicks)
    throw cannotSay(
      'ABILITYSELECTION',
      'an option is one ID. Use ABILITY: the picked content then asks its own choice.',
    );
  const selecting = new Selecting(catalog, name, warnings, grouping?.categories, grouping?.natures);
  const kind = selecting.kind as OcfKind;
  const { from, unique } = outlineOf(catalog, chooser, activate);
  const isContent = kind.subject.of === 'content';
  const hasPrerequisites =
    isContent && kind.entities.some(({ id }) => catalog.ruleset.content[id]?.prerequisites?.length);
  const waives = isContent && activate && !checksPrerequisites(list, activate);
  if (hasPrerequisites && !activate) checksPrerequisites(list, activate);

  const conditions = new Translator(catalog, selecting, { unique, activates: isContent && activate }).list(
    list,
  );
  const where = 'type' in from ? joined([String(from.where ?? true), conditions.fixed], '&&') : 'true';
  const eligible =
    'type' in from ? conditions.personal : joined([conditions.fixed, conditions.personal], '&&');
  if (Math.max(where.length, eligible.length) > MAX_FORMULA_LENGTH)
    throw cannotSay(
      'this in a formula of at most 4,096 characters',
      'it would list too many IDs. Select by TYPE= instead.',
    );
  return {
    from: where === 'true' ? from : { ...from, where },
    ...(eligible !== 'true' && { eligible }),
    ...(unique && { unique }),
    ...(waives && { waivePrerequisites: true }),
  };
}

function compileFixed(
  catalog: OcfCatalog,
  choose: Choose,
  warnings: Map<string, ChooseProblem>,
): CompiledKeys {
  const selection = selectFrom(catalog, { ...choose, numChoices: undefined });
  if (!selection.ok) throw new ChooseError(selection.errors[0] ?? { message: '' });
  for (const warning of selection.warnings) warnings.set(warning.message, warning);
  const ids = selection.options.map(({ id }) => id);
  if (ids.length === 0) throw cannotSay('a choice without options', 'this token selects nothing.');
  const { of } = choose.form === 'constant' ? catalog.kind(choose.kind).subject : { of: 'values' };
  if (of === 'fields') return { from: { type: 'field', where: isOneOf('item.id', ids.map(String)) } };
  return {
    from: of === 'content' || choose.form === 'itemSpell' ? { items: ids.map(String) } : { values: ids },
  };
}

function compileKeys(
  catalog: OcfCatalog,
  choose: Choose,
  activate: boolean,
  warnings: Map<string, ChooseProblem>,
): CompiledKeys {
  if (choose.form === 'object') return compileObject(catalog, choose, activate, warnings);
  try {
    return compileFixed(catalog, choose, warnings);
  } catch (error) {
    if (!(error instanceof NeedsCharacter && choose.form === 'constant' && choose.list)) throw error;
    return compileObject(
      catalog,
      { form: 'object', kind: choose.kind, list: choose.list },
      activate,
      warnings,
    );
  }
}

function pickOf(catalog: OcfCatalog, formula: string | undefined): Pick<CompiledKeys, 'pick'> {
  if (formula === undefined) return {};
  if (/^[+-]?\d+$/.test(formula)) return { pick: Number(formula) > 0 ? Number(formula) : { min: 0 } };
  return { pick: translateFormula(formula, (name) => catalog.formulaOf(name).formula) };
}

/** The catalog of a ruleset for no character. */
export const fixedCatalog = (ruleset: Ruleset, words: GameWords) =>
  new OcfCatalog(ruleset, NO_CHARACTER, words);

/** Turns a token into the keys of a standard choice. `activate` is the choice's own. */
export function compileChoose(catalog: OcfCatalog, choose: Choose, activate = true): CompileResult {
  return attempting(() => {
    const reason = NO_CHOICE[choose.form];
    const warnings = new Map<string, ChooseProblem>();
    if (reason) throw cannotSay('this chooser', reason);
    try {
      const keys = compileKeys(catalog, choose, activate, warnings);
      return {
        ok: true,
        keys: { ...keys, ...pickOf(catalog, choose.numChoices) },
        title: choose.title,
        warnings: [...warnings.values()],
      } as const;
    } catch (error) {
      throw error instanceof NeedsCharacter
        ? cannotSay(
            'this',
            'its options depend on the character in a way that no formula of a choice can ask.',
          )
        : error;
    }
  });
}
