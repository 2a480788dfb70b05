import { remembered, type Scalar } from '../../engine/index.ts';
import type { Entity, Test } from '../catalog.ts';
import type { SpellList } from '../tree.ts';
import type { Selecting } from './selecting.ts';

/** A list that a spell is on. A game without lists has one, which has no name. */
interface Placing {
  list?: Scalar;
  isDomain: boolean;
}

/** The highest spell level that the character has reached in some classes. */
export function highestLevelIn(classes: Selecting, among: readonly Entity[]): number {
  const level = classes.property('maxSpellLevel');
  return Math.max(0, ...among.filter(classes.isHeld).map((entity) => Number(level(entity)[0] ?? 0)));
}

function classesOf(spells: Selecting, list: Scalar | undefined, classes: Selecting): readonly Entity[] {
  const { entities } = classes.kind;
  return list === undefined
    ? entities
    : entities.filter(
        ({ id, names }) => id === list || spells.catalog.namesOf(list).some((name) => names.includes(name)),
      );
}

function placingsFor(spells: Selecting, { key }: SpellList): (spell: Entity) => Placing[] {
  const read = (word: string, isNeeded: boolean) =>
    isNeeded ? spells.property(word) : spells.kind.property(word);
  const classLists = key === 'DOMAINLIST' ? undefined : read('classList', key !== 'ALL');
  const domainLists = key === 'CLASSLIST' ? undefined : read('domainList', key === 'DOMAINLIST');
  if (!classLists && !domainLists) return () => [{ isDomain: false }];
  return (spell) => [
    ...(classLists?.(spell) ?? []).map((list) => ({ list, isDomain: false })),
    ...(domainLists?.(spell) ?? []).map((list) => ({ list, isDomain: true })),
  ];
}

function listTest(spells: Selecting, { key, value = '' }: SpellList): (placing: Placing) => boolean {
  if (key === 'ALL') return () => true;
  if (key !== 'SPELLTYPE') return ({ list = '' }) => spells.isCalled(list, value);
  const classes = spells.of('CLASS');
  const spellType = classes.property('spellType');
  const known = new Map<Scalar | undefined, boolean>();
  const isOfType = (list?: Scalar) =>
    classesOf(spells, list, classes).some((entity) =>
      spellType(entity).some((type) => spells.isCalled(type, value)),
    );
  return ({ list, isDomain }) =>
    isDomain ? spells.isCalled('Divine', value) : remembered(known, list, isOfType);
}

function levelTest(
  spells: Selecting,
  { limits: { min, max } = {} }: SpellList,
): (spell: Entity, placing: Placing) => boolean {
  if (min === undefined && max === undefined) return () => true;
  const level = spells.property('level');
  const known = new Map<Scalar | undefined, number[]>();
  function boundsIn(list?: Scalar): number[] {
    const highest = () => {
      const classes = spells.of('CLASS');
      return highestLevelIn(classes, classesOf(spells, list, classes));
    };
    return [
      min === undefined ? -Infinity : spells.number(min, highest),
      max === undefined ? Infinity : spells.number(max, highest),
    ];
  }
  return (spell, { list, isDomain }) => {
    const [lowest = 0, highest = 0] = remembered(known, isDomain ? undefined : list, boundsIn);
    const own = Number(level(spell, list)[0]);
    return own >= lowest && own <= highest;
  };
}

/** The test of `CLASSLIST=`, `DOMAINLIST=`, `SPELLTYPE=` and `ALL`, with their limits. */
export function spellListTest(spells: Selecting, term: SpellList): Test {
  const placings = placingsFor(spells, term);
  const isWanted = listTest(spells, term);
  const isInBounds = levelTest(spells, term);
  const { isHeld } = spells;
  const { key, value = '', limits } = term;
  const through = key === 'CLASSLIST' ? spells.kind.property('knownThrough') : undefined;
  const isKnown = (spell: Entity) =>
    through ? through(spell).some((list) => spells.isCalled(list, value)) : isHeld(spell);
  if (key !== 'ALL' && !spells.kind.entities.some((spell) => placings(spell).some(isWanted)))
    spells.warn(`No spell is on a list for ${key}=${value}.`);
  return (spell) =>
    placings(spell).some((placing) => isWanted(placing) && isInBounds(spell, placing)) &&
    (limits?.known === undefined || limits.known === isKnown(spell));
}
