import {
  itemFieldsOf,
  localIdOf,
  perRuleset,
  resolveReference,
  rulesetFields,
  type Ruleset,
} from '../../engine/index.ts';
import { NATURES, type Dialect } from '../words.ts';
import { fold, type KindEntry, type Words } from './vocabulary.ts';

/** What a subtoken stands for in a ruleset, and the vocabulary's entry for it. */
export type Subject = { entry?: KindEntry } & (
  | { of: 'content'; types: string[] }
  | { of: 'fields'; tag: string }
  | { of: 'values'; values: readonly string[] }
);

/** What a game is likely to call PCGen's kinds. */
const SYNONYMS: ReadonlyMap<string, string> = new Map([
  ['eqmod', 'template'],
  ['lang', 'language'],
  ['spellschool', 'school'],
  ['spelldescriptor', 'descriptor'],
]);

/** Every tag that the packs declare or that content has. */
export const tagsIn = perRuleset(({ rules, content, fields }): readonly string[] => {
  const used = [...Object.values(content), ...Object.values(fields)].flatMap(({ tags = [] }) =>
    tags.filter((tag) => typeof tag === 'string'),
  );
  return [...new Set([...Object.values(rules.tags).flat(), ...used])].sort();
});

/** The subtokens that a ruleset has with no set-up. A content type wins over a field tag, an enum and a tag family. */
const ownSubjects = perRuleset((ruleset) => {
  const subjects = new Map<string, Subject>();
  const add = (name: string, subject: Subject) =>
    subjects.has(fold(name)) || subjects.set(fold(name), subject);
  const types = Object.values(ruleset.contentTypes);
  for (const { id, localId } of types) add(localId, { of: 'content', types: [id] });
  if (Object.values(ruleset.content).some(({ type }) => type === 'template'))
    add('template', { of: 'content', types: ['template'] });
  const carried = types.flatMap(({ id, carried }) => (carried ? id : []));
  if (carried.length > 0) add('equipment', { of: 'content', types: carried });
  for (const { tags } of rulesetFields(ruleset).values())
    for (const tag of tags)
      for (const name of [tag, tag.replace(/\..*/, '')]) add(name, { of: 'fields', tag: name });
  const declared = [
    ...Object.entries(ruleset.fields),
    ...types.flatMap(({ fields = {} }) => Object.entries(fields)),
  ];
  for (const [id, { values }] of declared)
    if (values)
      for (const name of [localIdOf(id), id.replace(/.*[.:]/, '')]) add(name, { of: 'values', values });
  const tags = tagsIn(ruleset);
  for (const family of new Set(
    tags.flatMap((tag) => (tag.includes('.') ? tag.slice(0, tag.lastIndexOf('.')) : [])),
  ))
    add(family, { of: 'values', values: tags.filter((tag) => tag.startsWith(`${family}.`)) });
  return subjects;
});

/** A ruleset's subtokens: its own, and those of its vocabularies. */
export class Subjects implements Dialect {
  constructor(
    private readonly ruleset: Ruleset,
    private readonly words: Words,
  ) {}

  get subtokens(): string[] {
    return [...new Set([...this.words.kinds.keys(), ...ownSubjects(this.ruleset).keys()])].map((name) =>
      name.toUpperCase(),
    );
  }

  /** The kinds that `CATEGORY=ANY` takes in. */
  get categories(): string[] {
    const { categories } = this.words;
    return categories.size > 0
      ? [...categories]
      : ['FEAT', 'ABILITY'].filter((name) => this.get(name)?.of === 'content');
  }

  formOf(subtoken: string): 'object' | 'constant' | undefined {
    const subject = this.get(subtoken);
    return subject && (subject.of === 'values' && !subject.entry?.held ? 'constant' : 'object');
  }

  hasKey(subtoken: string, key: string): boolean {
    const subject = this.get(subtoken);
    const types = subject?.of === 'content' ? subject.types : [];
    return [
      ...(types.length > 0 ? ['grantOnly'] : []),
      ...Object.keys(subject?.entry?.properties ?? {}),
      ...types.flatMap((type) => [...itemFieldsOf(this.ruleset, type).keys()]),
    ].some((name) => fold(name) === fold(key));
  }

  #given({ types, fields, values, pack }: KindEntry): Subject | undefined {
    if (fields !== undefined) return { of: 'fields', tag: fields };
    if (values) return { of: 'values', values };
    return (
      types && {
        of: 'content',
        types: types.map((type) => resolveReference(this.ruleset, 'contentType', type, pack) ?? type),
      }
    );
  }

  get(subtoken: string): Subject | undefined {
    const name = fold(subtoken);
    const own = ownSubjects(this.ruleset);
    const entry = this.words.kinds.get(name);
    if (name === 'abilitynature') return { of: 'values', values: NATURES };
    if (name === 'abilitycategory') return { of: 'values', values: this.categories };
    const subject = (entry && this.#given(entry)) ?? own.get(name) ?? own.get(SYNONYMS.get(name) ?? '');
    return subject && { ...subject, entry };
  }
}
