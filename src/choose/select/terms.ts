import type { Entity, Test } from '../catalog.ts';
import { attempting, type List, type Primitive, type Qualifier, type Term } from '../tree.ts';
import { nearest } from '../words.ts';
import { RELATIONS, relationTest } from './relations.ts';
import type { Selecting } from './selecting.ts';
import { spellListTest } from './spells.ts';

type Of<Type extends Primitive['type']> = Extract<Primitive, { type: Type }>;

/** The wields that each value of WIELD takes in. */
const WIELDS: Readonly<Record<string, string[]>> = {
  Light: ['Light'],
  OneHanded: ['Light', 'OneHanded'],
  TwoHanded: ['TwoHanded', 'TwoHandsOnly'],
};

const COMPARISONS = {
  '<': (a: number, b: number) => a < b,
  '<=': (a: number, b: number) => a <= b,
  '>': (a: number, b: number) => a > b,
  '>=': (a: number, b: number) => a >= b,
};

function typesTest(selecting: Selecting, { types, negated }: Of<'types'>): Test {
  const { catalog, kind } = selecting;
  const wanted = types.map((type) => catalog.fold(type));
  const more = kind.property('type');
  const typesOf = (entity: Entity) =>
    more ? [...entity.types, ...more(entity).flatMap((value) => catalog.namesOf(value))] : entity.types;
  wanted.forEach((type, at) => {
    if (kind.entities.some((entity) => typesOf(entity).includes(type))) return;
    selecting.warn(
      `No ${selecting.name} has the type "${types[at]}".`,
      nearest(type, new Set(kind.entities.flatMap(typesOf))),
    );
  });
  return (entity) => wanted.every((type) => typesOf(entity).includes(type)) !== Boolean(negated);
}

function picksTest(selecting: Selecting, { kind, category, name }: Omit<Of<'picks'>, 'type'>): Test {
  const owners = selecting.of(kind, category === undefined ? undefined : [category]);
  return selecting.among(owners.named(name).flatMap((owner) => owners.kind.picksFor(owner)));
}

/** Whether a key is another kind, whose picks are meant, and no property of this one. */
export const namesOwner = (selecting: Selecting, key: string) =>
  !selecting.kind.property(key) && !('errors' in attempting(() => selecting.of(key)));

function fieldTest(selecting: Selecting, { key, value }: Of<'field'>): Test {
  if (key === 'CLASS' && selecting.name === key)
    return selecting.among(selecting.named(value).map(({ id }) => id));
  if (key === 'DEITY' && selecting.name === 'DOMAIN') {
    const deities = selecting.of(key);
    const domains = deities.property('domains');
    return selecting.among(deities.named(value).flatMap((deity) => domains(deity)));
  }
  if (key === 'PROHIBITED') {
    const isProhibited = selecting.flag(key);
    return (entity) => isProhibited(entity) === (value === 'YES');
  }
  if (namesOwner(selecting, key)) return picksTest(selecting, { kind: key, name: value });
  const property = selecting.property(key);
  const wanted = (key === 'WIELD' && WIELDS[value]) || [value];
  const test: Test = (entity) =>
    property(entity).some((own) => wanted.some((name) => selecting.isCalled(own, name)));
  const { entities } = selecting.kind;
  if (!entities.some(test))
    selecting.warn(
      `No ${selecting.name} has ${key}=${value}.`,
      nearest(value, new Set(entities.flatMap((entity) => property(entity).map(String)))),
    );
  return test;
}

function primitiveTest(selecting: Selecting, term: Primitive): Test {
  switch (term.type) {
    case 'name':
      return selecting.among(selecting.named(term.name).map(({ id }) => id));
    case 'prefix':
      return (entity) => selecting.catalog.startsWith(entity, term.prefix);
    case 'types':
      return typesTest(selecting, term);
    case 'picks':
      return picksTest(selecting, term);
    case 'field':
      return fieldTest(selecting, term);
    case 'spellList':
      return spellListTest(selecting, term);
    case 'flag': {
      const relation = RELATIONS.get(term.name);
      return relation
        ? relationTest(selecting, relation)
        : selecting.flag(term.name === 'SPELLCASTER' ? 'spellType' : term.name);
    }
  }
}

function rankTest(selecting: Selecting, { compare, value }: NonNullable<Qualifier['rank']>): Test {
  const rank = selecting.property('rank');
  const bound = value === 'MAXRANK' ? selecting.property('maxRank') : () => [value];
  return (entity) => COMPARISONS[compare](Number(rank(entity)[0] ?? 0), Number(bound(entity)[0]));
}

/** The proficiencies that some equipment uses. Where a game has none apart from its items, those are the items. */
function equipmentTest(selecting: Selecting, list?: List): Test {
  const equipment = selecting.of('EQUIPMENT');
  const isSameThing = selecting.kind.entities.some(
    selecting.among(equipment.kind.entities.map(({ id }) => id)),
  );
  const uses =
    equipment.kind.property(selecting.name) ?? (isSameThing ? undefined : equipment.property(selecting.name));
  const items = list ? equipment.kind.entities.filter(listTest(equipment, list)) : equipment.kind.entities;
  return selecting.among(items.flatMap((item) => uses?.(item) ?? item.id));
}

function characterTest(selecting: Selecting, { name, rank }: Qualifier): Test {
  const relation = RELATIONS.get(name);
  if (relation) return relationTest(selecting, relation);
  if (rank || name === 'NORANK') return rankTest(selecting, rank ?? { compare: '<=', value: 0 });
  const { isHeld, kind } = selecting;
  if (name === 'PC' || name === 'CARRIED') return isHeld;
  if (name === 'QUALIFIED') return (entity) => kind.isQualified(entity);
  if (name === 'UNIQUE') return (entity) => !isHeld(entity) && kind.isQualified(entity);
  if (name === 'EQUIPPED') return selecting.flag(name);
  const classes = name === 'SPELLCASTER' ? selecting.of('CLASS') : undefined;
  const passes = classes?.held.some(classes.flag('spellType')) ?? true;
  return () => passes;
}

/** The test of one term. */
export function termTest(selecting: Selecting, term: Term): Test {
  if (term.type !== 'qualifier') return primitiveTest(selecting, term);
  if (term.name === 'EQUIPMENT') return equipmentTest(selecting, term.list);
  const isMember = term.list ? listTest(selecting, term.list) : () => true;
  const passes = characterTest(selecting, term);
  return (entity) => isMember(entity) && passes(entity) !== Boolean(term.negated);
}

/** Whether a term asks about prerequisites. */
export const asksPrerequisites = (term: Term) =>
  term.type === 'qualifier' && ['QUALIFIED', 'UNIQUE'].includes(term.name);

/** The test of a list. Prerequisites come last, so that they are worked out only for what passes the rest. */
export function listTest(selecting: Selecting, list: List): Test {
  const alternatives = list.map((terms) =>
    terms
      .toSorted((a, b) => Number(asksPrerequisites(a)) - Number(asksPrerequisites(b)))
      .map((term) => termTest(selecting, term)),
  );
  return (entity) => alternatives.some((tests) => tests.every((test) => test(entity)));
}
