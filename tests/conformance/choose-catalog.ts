import { parseChoose } from '../../src/choose/index.ts';

const lower = (text) => String(text).toLowerCase();
const namesOf = (things) => things.map(({ name }) => name);
const listed = (value) => [value ?? []].flat();

/** By subtoken: where `catalog.json` lists the kind, and the names that a character holds. */
const KINDS = {
  ABILITY: ['abilities', ({ abilities }) => namesOf(abilities)],
  CLASS: ['classes', ({ classes }) => Object.keys(classes)],
  SKILL: ['skills', ({ skillRanks }) => Object.keys(skillRanks)],
  LANG: ['languages', ({ languages }) => languages],
  RACE: ['races', ({ race }) => [race]],
  DOMAIN: ['domains', ({ domains }) => domains],
  SPELL: ['spells', ({ spellsKnown }) => Object.values(spellsKnown).flat()],
  WEAPONPROF: ['weaponProfs', ({ weaponProfs }) => weaponProfs],
  ARMORPROF: ['armorProfs', ({ armorProfs }) => armorProfs],
  SHIELDPROF: ['shieldProfs', ({ shieldProfs }) => shieldProfs],
  EQUIPMENT: ['equipment', ({ equipment }) => namesOf(equipment)],
  EQMOD: ['equipmentModifiers', ({ equipment }) => equipment.flatMap(({ modifiers }) => listed(modifiers))],
  TEMPLATE: ['templates', ({ templates }) => templates],
  STAT: ['stats', ({ stats }) => Object.keys(stats)],
  DEITY: ['deities', ({ deity }) => listed(deity)],
};

const CONSTANTS = {
  SPELLSCHOOL: 'spellSchools',
  SPELLDESCRIPTOR: 'spellDescriptors',
  ABILITYCATEGORY: 'abilityCategories',
  ABILITYNATURE: 'abilityNatures',
  GENDER: 'genders',
  REGION: 'regions',
  ALIGNMENT: 'alignments',
  CHECK: 'checks',
  SIZE: 'sizes',
};

const totalLevel = ({ classes }) => Object.values(classes).reduce((sum, level) => sum + level, 0);

/** By word: an item's values, given the character, the catalog and the word's argument. */
const PROPERTIES = {
  rank: ({ name }, { skillRanks }) => skillRanks[name] ?? 0,
  maxrank({ name }, character, { classes }) {
    const isClassSkill = classes.some((it) => it.name in character.classes && it.classSkills?.includes(name));
    return (totalLevel(character) + 3) / (isClassSkill ? 1 : 2);
  },
  exclusive: (item) => item.exclusive,
  useuntrained: (item) => item.useUntrained,
  classskills: (item) => item.classSkills,
  spelltype: (item) => item.spellType,
  maxspelllevel: ({ name }, { spellsKnown }, { spells }) =>
    Math.max(
      0,
      ...spells.filter((it) => spellsKnown[name]?.includes(it.name)).map((it) => it.classLists?.[name] ?? 0),
    ),
  pantheon: (item) => item.pantheons,
  alignment: (item) => item.alignment,
  domains: (item) => item.domains,
  weapons: (item) => item.weapons,
  racetype: (item) => item.raceType,
  racesubtype: (item) => item.raceSubtypes,
  basesize: (item) => item.size,
  wield: (item) => item.wield,
  weaponprof: (item) => item.weaponProf,
  armorprof: (item) => item.armorProf,
  shieldprof: (item) => item.shieldProf,
  equipped: ({ name }, { equipment }) => equipment.some((it) => it.name === name && it.equipped),
  school: (item) => item.school,
  subschool: (item) => item.subschools,
  descriptor: (item) => item.descriptors,
  classlist: (item) => Object.keys(item.classLists ?? {}),
  domainlist: (item) => Object.keys(item.domainLists ?? {}),
  level: (item, _character, _catalog, list) => item.classLists?.[list] ?? item.domainLists?.[list],
  knownthrough: ({ name }, { spellsKnown }) =>
    Object.keys(spellsKnown).filter((it) => spellsKnown[it].includes(name)),
  spellbook: ({ name }, { spellbooks = {} }) =>
    Object.keys(spellbooks).filter((it) => spellbooks[it].includes(name)),
  prohibited: ({ school }, { prohibitedSchools = [] }) => prohibitedSchools.includes(school),
  langbonus: ({ name }, { bonusLanguages = [] }) => bonusLanguages.includes(name),
};

function meets({ stats = {}, feats = [], baseAttack = 0 } = {}, character) {
  const held = namesOf(character.abilities);
  const hasStats = Object.entries(stats).every(([stat, least]) => character.stats[stat] >= least);
  return hasStats && feats.every((feat) => held.includes(feat)) && character.baseAttack >= baseAttack;
}

function itemsOf(data, kind, categories) {
  const values =
    kind === 'EQTYPE'
      ? [...new Set(data.equipment.flatMap(({ types }) => types))]
      : data.constants[CONSTANTS[kind]];
  const items = values?.map((name) => ({ name, types: [] })) ?? data[KINDS[kind][0]];
  return items.filter(({ category }) => categories?.map(lower).includes(lower(category)) ?? true);
}

function variable(name, character) {
  const score = character.stats[name.replace(/SCORE$/, '')];
  if (score !== undefined) return name.endsWith('SCORE') ? score : Math.floor((score - 10) / 2);
  if (name === 'TL') return totalLevel(character);
  // PCGen reads a variable that nothing defines as 0.
  return name === 'BAB' ? character.baseAttack : (character.classes[name.replace(/LVL$/, '')] ?? 0);
}

/** The data of a `catalog.json` and one of its characters, as the evaluator's catalog. */
export function catalogOf(data, character) {
  function kind(name, categories) {
    const grantsOf = (id) =>
      [
        ...character.abilities.filter(() => name === 'ABILITY'),
        ...character.otherPicks.filter((it) => it.kind === name),
      ].filter((it) => it.name === id);
    const held = KINDS[name]?.[1](character) ?? [];
    return {
      entities: itemsOf(data, name, categories).map((item) => ({
        id: item.name,
        key: item.name,
        names: [lower(item.name)],
        types: item.types.map(lower),
        item,
      })),
      isHeld: ({ id }, natures) =>
        natures ? grantsOf(id).some(({ nature }) => natures.includes(nature)) : held.includes(id),
      isQualified: ({ item }) => meets(item.prereqs, character),
      picksFor: ({ id }) => grantsOf(id).flatMap(({ picks }) => listed(picks)),
      chooserOf: ({ item }) => item.choose && parseChoose(item.choose).choose,
      property(word) {
        const read = PROPERTIES[lower(word)];
        return read && (({ item }, argument) => listed(read(item, character, data, argument)));
      },
    };
  }
  return {
    kind,
    fold: lower,
    namesOf: (value) => [lower(value)],
    startsWith: ({ key }, prefix) => key.startsWith(prefix),
    variable: (name) => variable(name, character),
    adviceFor: () => 'The catalog has no such data.',
  };
}
