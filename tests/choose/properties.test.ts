import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseChoose, printChoose, selectChoose } from '../../src/choose/index.ts';
import { listOptions } from '../../src/engine/index.ts';
import { Game, guildhall, own } from './games.ts';

const { ruleset, words } = guildhall;
const SEED = 35;

/** By kind: the qualifiers that it adds, and primitives. */
const KINDS = {
  FEAT: ['', 'TYPE=Fighter;TYPE=General.Offense;!TYPE=Defense;Hardy;Sidestep;Weapon%'],
  CLASS: ['', 'TYPE=Prestige;SPELLCASTER;SpellType=Arcane;Rogue'],
  DEITY: ['', 'PANTHEON=Hearth;ALIGNMENT=CN;Orla'],
  DOMAIN: ['', 'DEITY;DEITY=Tam;Flame'],
  SPELL: ['', 'CLASSLIST=Cleric;DOMAINLIST=Flame[LEVELMAX=1];SCHOOL=Evoking;DESCRIPTOR=Fire;Lull'],
  EQUIPMENT: ['EQUIPPED !EQUIPPED CARRIED', 'TYPE=Heavy;WIELD=Light;!TYPE=Melee;Jerkin'],
  EQMOD: ['', 'TYPE=Quality;Silvered'],
  WEAPONPROF: ['EQUIPMENT', 'TYPE=Martial;!TYPE=Melee;Club'],
  SKILL: [
    'CLASS !CLASS CROSSCLASS !CROSSCLASS EXCLUSIVE !EXCLUSIVE NORANK RANK=2 RANK<1.5 !RANK>3 RANKS=MAXRANK',
    'TYPE=Physical;!TYPE=Trained;USEUNTRAINED;Heal;FEAT=Knack',
  ],
};

const isName = (term: string) => /^[A-Z][a-z]+$/.test(term);

/** Alternatives of terms. A plain name is never an operand of ",". */
function listOf(term) {
  const terms = fc.uniqueArray(term, { minLength: 1, maxLength: 2 });
  const alternative = terms.map((all) => all.find(isName) ?? all.toSorted().join(','));
  return fc.uniqueArray(alternative, { minLength: 1, maxLength: 2 }).map((all) => all.join('|'));
}

const kind = fc.constantFrom(...Object.keys(KINDS));
const primitiveOf = (name: string) => fc.constantFrom(...KINDS[name][1].split(';'));

const token = kind
  .chain((name) => {
    const qualifier = fc.constantFrom(...`PC !PC QUALIFIED UNIQUE ${KINDS[name][0]}`.trim().split(' '));
    const bracketed = fc
      .tuple(qualifier, listOf(primitiveOf(name)))
      .map(([word, list]) => `${word}[${list}]`);
    return listOf(fc.oneof(primitiveOf(name), qualifier, bracketed)).map((list) => `${name}|${list}`);
  })
  // Two terms that differ only in the order inside their brackets are the same operand twice.
  .filter((text) => !parseChoose(`CHOOSE:${text}`).errors?.[0].message.includes('twice'));

const idsOf = (...types: string[]) =>
  Object.values(ruleset.content).flatMap(({ id, type }) => (types.map(own).includes(type) ? id : []));

const character = fc
  .record({
    strength: fc.constantFrom(8, 13),
    dexterity: fc.constantFrom(8, 13),
    ranks: fc.dictionary(
      fc.constantFrom(...['climb', 'locks', 'faith', 'heal'].map((skill) => own(`skill.${skill}.ranks`))),
      fc.constantFrom(0.5, 2, 4, 9),
    ),
    classes: fc.subarray(idsOf('class'), { maxLength: 2 }),
    level: fc.integer({ min: 1, max: 5 }),
    deity: fc.subarray(idsOf('deity'), { maxLength: 1 }),
    features: fc.subarray(idsOf('feat', 'spell', 'weaponProf'), { maxLength: 8 }),
    gear: fc.subarray(idsOf('weapon', 'armor'), { maxLength: 3 }),
  })
  .map(({ strength, dexterity, ranks, classes, level, deity, features, gear }) => ({
    values: { [own('stat.str.score')]: strength, [own('stat.dex.score')]: dexterity, ...ranks },
    features: [
      ...classes.map((item, at) => ({ id: `class-${at}`, item, state: { level } })),
      ...[...deity, ...features].map((item, at) => ({ id: `feature-${at}`, item })),
    ],
    inventory: gear.map((item, at) => ({
      id: `gear-${at}`,
      item,
      equipped: at === 0,
      ...(at === 1 && item.includes(':weapons.') && { templates: [own('templates.honed')] }),
    })),
  }));

const anyone = fc.oneof(character, character, fc.constant('marrin'));

function selected(game, text: string, who) {
  const selection = game.select(text, game.character(who));
  expect(selection.errors).toBeUndefined();
  return selection.options.map(({ id }) => id).sort();
}

describe('for any token and character', () => {
  it('printing and parsing again gives the same tree and the same selection', () => {
    fc.assert(
      fc.property(token, anyone, (text, who) => {
        const { choose } = parseChoose(`CHOOSE:${text}`);
        const printed = printChoose(choose);
        expect(parseChoose(printed)).toEqual({ ok: true, choose });
        const again = selectChoose(ruleset, guildhall.character(who), printed, words);
        expect(again.options.map(({ id }) => id).sort()).toEqual(selected(guildhall, text, who));
      }),
      { seed: SEED, numRuns: 150 },
    );
  });

  it('UNIQUE is QUALIFIED less PC', () => {
    const members = kind.chain((name) => fc.tuple(fc.constant(name), listOf(primitiveOf(name))));
    fc.assert(
      fc.property(members, anyone, ([name, list], who) => {
        const [unique, qualified, held] = ['UNIQUE', 'QUALIFIED', 'PC'].map((qualifier) =>
          selected(guildhall, `${name}|${qualifier}[${list}]`, who),
        );
        expect(unique).toEqual(qualified.filter((id) => !held.includes(id)));
      }),
      { seed: SEED, numRuns: 100 },
    );
  });

  it('a compiled choice offers what the evaluator selects, or the build says why OCF cannot', () => {
    let compiled = 0;
    const people = fc.array(anyone, { minLength: 3, maxLength: 3 });
    fc.assert(
      fc.property(token, fc.boolean(), people, (text, activate, everyone) => {
        const choices = [{ id: 'ask', choose: `CHOOSE:${text}`, activate }];
        const reading = guildhall.building({ 'rules/ask.yaml': JSON.stringify({ choices }) });
        if (!reading.ok) return void expect(reading.problems[0].message).toMatch(/^OCF cannot say/);
        compiled++;
        const game = new Game(reading.value[0], guildhall.bundles);
        for (const who of everyone) {
          const { options } = listOptions(game.ruleset, game.character(who), { choice: ['ask'] });
          const offered = options.flatMap(({ option, eligible }) => (eligible ? option : []));
          expect(offered.sort()).toEqual(selected(game, text, who));
        }
      }),
      { seed: SEED, numRuns: 60 },
    );
    expect(compiled).toBeGreaterThan(15);
  });
});

it('parsing gives a tree or an error within the text, whatever the text', () => {
  const piece = fc.constantFrom(
    ...'FEAT SPELL ALL PC TYPE= TITLE= RANK> x 1 | | , . ; [ ] ( ) ! % "'.split(' '),
  );
  fc.assert(
    fc.property(fc.constantFrom('FEAT', 'SPELL', 'STRING', 'GENDER'), fc.array(piece), (name, pieces) => {
      const text = `CHOOSE:${name}|${pieces.join('')}`;
      const result = parseChoose(text);
      if (result.ok) expect(parseChoose(printChoose(result.choose))).toEqual(result);
      else expect(result.errors[0].column).toBeLessThanOrEqual(text.length + 1);
    }),
    { seed: SEED, numRuns: 1000 },
  );
});
