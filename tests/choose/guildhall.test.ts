import { describe, expect, it } from 'vitest';
import { computeSheet } from '../../src/engine/index.ts';
import { validatePack } from '../../src/sources/index.ts';
import { createText } from '../../src/text/index.ts';
import { guildhall, own, sorted } from './games.ts';

// A dwarf fighter 2 and cleric 1 of Orla, with Strength 15, Dexterity 11, Wisdom 14 and a base attack of +2.
const marrin = guildhall.character('marrin');

const offers = (rows: [string, string][], character = marrin) =>
  it.each(rows)('%s offers %s', (token, names) => {
    expect(guildhall.names(token, character)).toEqual(sorted(names));
  });

it('the pack is valid, and its character is complete and legal', () => {
  expect(validatePack(guildhall.built)).toEqual([]);
  expect(computeSheet(guildhall.ruleset, marrin)).toMatchObject({ errors: [], issues: [], pending: [] });
});

describe('abilities', () => {
  offers([
    ['FEAT|PC', 'heavy-blow chosen-weapon knack chosen-school hardy'],
    ['FEAT|QUALIFIED[TYPE=Fighter]', 'heavy-blow follow-through chosen-weapon weapon-mastery'],
    ['FEAT|UNIQUE[TYPE=Fighter]', 'follow-through weapon-mastery'],
    ['FEAT|!QUALIFIED', 'sweeping-blow sidestep slip-past'],
    ['FEAT|TYPE=Fighter.Defense', 'sidestep slip-past'],
    ['FEAT|ALL[!TYPE=General]', 'far-spell'],
    ['FEAT|PC[TYPE=Fighter,!TYPE=Offense|Hardy]|UNIQUE[TYPE=Metamagic]', 'chosen-weapon hardy far-spell'],
    ['FEAT|HEAVY BLOW|feats.knack|ocf-sheets-guildhall:feats.hardy', 'heavy-blow knack hardy'],
    ['FEAT|Chosen%', 'chosen-weapon chosen-school'],
    ['ABILITY|CATEGORY=Talent|PC', 'rebuke'],
    ['ABILITY|Talent|ALL', 'rebuke low-blow'],
    ['ABILITY|CATEGORY=ANY|TYPE=Offense', 'heavy-blow follow-through sweeping-blow low-blow'],
    ['ABILITY|CATEGORY=FEAT,Talent;NATURE=AUTOMATIC|PC', 'hardy rebuke'],
    ['ABILITY|CATEGORY=FEAT;NATURE=NORMAL|UNIQUE[Hardy|Knack]', 'hardy'],
    ['FEATSELECTION|Weapon Mastery|Hardy', 'weapon-mastery:(greataxe) weapon-mastery:(longsword) hardy'],
    ['FEATSELECTION|Chosen Weapon (Long)', 'chosen-weapon:(longsword) chosen-weapon:(longbow)'],
    ['FEATSELECTION|PC[Knack (Cl)|Weapon Mastery (Long)|Hardy]', 'knack:(climb) hardy'],
    ['FEATSELECTION|School Mastery', 'school-mastery:(warding)'],
  ]);

  offers(
    [['ABILITY|CATEGORY=ANY;NATURE=VIRTUAL|PC', 'sidestep']],
    guildhall.character({ features: [{ id: 'warden', item: own('classes.warden') }] }),
  );
});

describe('skills', () => {
  offers([
    ['SKILL|PC', 'climb heal faith notice'],
    ['SKILL|CLASS', 'climb swim faith heal'],
    ['SKILL|!CLASS', 'sneak locks arcana notice'],
    ['SKILL|!CLASS,PC', 'notice'],
    // Each of her class skills is one that her other class lacks.
    ['SKILL|CROSSCLASS', 'climb swim sneak arcana faith heal notice'],
    ['SKILL|!CROSSCLASS', 'locks'],
    ['SKILL|EXCLUSIVE', 'locks'],
    ['SKILL|!EXCLUSIVE[TYPE=Physical]', 'climb swim sneak'],
    ['SKILL|NORANK', 'swim sneak locks arcana'],
    ['SKILL|RANK=4', 'climb heal'],
    ['SKILL|RANK>1', 'climb heal notice'],
    ['SKILL|RANK<1.5,PC', 'faith'],
    ['SKILL|RANK<=1.5,PC', 'faith notice'],
    ['SKILL|RANKS=MAXRANK', 'climb'],
    ['SKILL|TYPE=Physical,USEUNTRAINED', 'climb swim sneak'],
    ['SKILL|FEAT=Knack', 'heal'],
  ]);
});

describe('deities, domains and spells', () => {
  offers([
    ['DEITY|PC', 'orla'],
    ['DEITY|UNIQUE[PANTHEON=Hearth]', 'tam'],
    ['DEITY|ALIGNMENT=CN', 'skarn'],
    ['DOMAIN|DEITY=Tam', 'mending guile'],
    ['DOMAIN|PC[DEITY=Skarn]', 'battle'],
    ['DOMAIN|DEITY,!PC', 'flame'],
    ['SPELL|PC', 'glimmer close-wounds'],
    ['SPELL|CLASS=Cleric', 'glimmer close-wounds'],
    ['SPELL|CLASSLIST=Cleric', 'glimmer close-wounds ward'],
    ['SPELL|DOMAINLIST=Flame', 'ember-dart wall-of-cinders'],
    ['SPELL|CLASSLIST=Wizard[LEVELMIN=2]', 'lull wall-of-cinders'],
    ['SPELL|DOMAINLIST=Guile[LEVELMAX=1]', 'lull'],
    ['SPELL|CLASSLIST=Cleric[KNOWN=NO;LEVELMAX=MAXLEVEL]', 'ward'],
    ['SPELL|SPELLTYPE=Divine[LEVELMIN=2]', 'wall-of-cinders'],
    ['SPELL|ALL[LEVELMIN=WIS+1]', 'wall-of-cinders'],
    ['SPELL|SCHOOL=Evoking,DESCRIPTOR=Fire', 'ember-dart wall-of-cinders'],
    ['SPELL|LEVEL=0', 'glimmer'],
    ['SPELLLEVEL|SPELLCASTER|0|MAXLEVEL', 'cleric:0 cleric:1'],
    ['EQBUILDER.SPELL|Arcane|2|MAXLEVEL', 'lull wall-of-cinders'],
  ]);
});

describe('equipment and proficiencies', () => {
  offers([
    ['EQUIPMENT|PC', 'greataxe dagger hauberk'],
    ['EQUIPMENT|EQUIPPED', 'greataxe hauberk'],
    ['EQUIPMENT|TYPE=Heavy', 'hauberk pavise'],
    ['EQUIPMENT|WEAPONPROF=Club', 'club'],
    ['EQMOD|PC', 'honed'],
    ['EQMOD|TYPE=Material', 'silvered'],
    ['WEAPONPROF|PC[TYPE=Martial.Melee]', 'longsword greataxe'],
    ['WEAPONPROF|UNIQUE', 'hook-blade'],
    ['WEAPONPROF|FEAT=Chosen Weapon', 'greataxe'],
    ['WEAPONPROF|DOMAIN=Battle', 'longsword'],
    ['WEAPONPROF|DEITYWEAPON', 'longsword'],
    ['WEAPONPROF|SPELLCASTER[Club]', 'club'],
    ['WEAPONPROF|EQUIPMENT[WIELD=Light]', 'dagger hook-blade'],
    ['WEAPONPROF|EQUIPMENT[WIELD=OneHanded,TYPE=Simple]', 'club dagger'],
    ['WEAPONPROF|EQUIPMENT[WIELD=2 Handed]', 'greataxe longbow'],
    ['ARMORPROF|PC', 'light heavy'],
    ['ARMORPROF|EQUIPMENT[Jerkin]', 'light'],
    ['SHIELDPROF|!PC', 'pavises'],
    ['SHIELDPROF|EQUIPMENT[TYPE=Light]', 'shields'],
  ]);
});

describe('the other kinds', () => {
  offers([
    ['CLASS|PC', 'fighter cleric'],
    ['CLASS|UNIQUE', 'wizard rogue warden'],
    ['CLASS|PC,SPELLCASTER', 'cleric'],
    ['CLASS|SpellType=Arcane|CLASS=Rogue', 'wizard rogue'],
    ['RACE|UNIQUE', 'human gnome'],
    ['RACE|BASESIZE=Small', 'gnome'],
    ['TEMPLATE|PC', 'fey-touched'],
    ['LANG|!PC', 'guild-signs'],
    ['STAT|PC', 'str dex con int wis cha'],
    ['PCSTAT|STR|WIS', 'str wis'],
    ['STATBONUS|STR|MIN=-1|MAX=1', 'str:-1 str:1'],
  ]);
});

describe('constants and literals', () => {
  offers([
    ['SPELLSCHOOL', 'warding calling evoking beguiling'],
    ['SPELLSCHOOL|REMOVE[Calling,Evoking]', 'warding beguiling'],
    ['SCHOOLS|FEAT=Chosen School', 'warding'],
    ['SPELLDESCRIPTOR', 'fire light mind'],
    ['REGION', 'fenlands uplands harbors'],
    ['GENDER|REMOVE[Other]', 'female male'],
    ['ALIGNMENT|LG|CE', 'lg ce'],
    ['CHECK', 'fortitude reflex will'],
    ['CHECK|REMOVE[Will]', 'fortitude reflex'],
    ['ABILITYCATEGORY', 'FEAT TALENT'],
    ['ABILITYNATURE', 'NORMAL AUTOMATIC VIRTUAL'],
    ['STRING|Red|Blue', 'Red Blue'],
    ['NUMBER|MIN=-2|MAX=4|INCREMENT=2|SKIPZERO', '-2 2 4'],
    ['USERINPUT', ''],
  ]);
});

describe('a selection', () => {
  it('holds typed IDs, its cap and its title', () => {
    expect(guildhall.select('NUMCHOICES=WIS+1|DEITY|PC|TITLE=Whom?', marrin)).toEqual({
      ok: true,
      options: [{ kind: 'DEITY', id: own('deities.orla') }],
      numChoices: 3,
      title: 'Whom?',
      warnings: [],
    });
  });

  it('has no cap when NUMCHOICES is zero or less', () => {
    expect(guildhall.select('NUMCHOICES=DEX|DEITY|ALL', marrin)).toMatchObject({ options: { length: 3 } });
    expect(guildhall.select('NUMCHOICES=DEX|DEITY|ALL', marrin)).not.toHaveProperty('numChoices');
  });

  it('is for someone who has nothing when no character is given', () => {
    expect(guildhall.names('FEAT|UNIQUE')).toEqual(sorted('weapon-training knack hardy chosen-school'));
  });

  it.each([
    ['FEAT|Hevy Blow|Hardy', 'heavy-blow'],
    ['FEAT|TYPE=Figter|Hardy', 'fighter'],
    ['FEAT|Hardy|FEAT=Knak', 'knack'],
  ])('of %s warns of what matches nothing, with the nearest name', (token, suggestion) => {
    expect(guildhall.select(token, marrin)).toMatchObject({
      options: [{ id: own('feats.hardy') }],
      warnings: [{ suggestion }],
    });
  });

  it('warns of a category that the game lacks', () => {
    expect(guildhall.select('ABILITY|CATEGORY=FEAT,Trick|Hardy', marrin)).toMatchObject({
      options: [{ id: own('feats.hardy') }],
      warnings: [{ message: expect.stringContaining('Trick') }],
    });
  });

  it('takes translated names where a language is given, and IDs still', () => {
    const de = { 'feats.heavy-blow.name': 'Wuchtiger Schlag', 'deities.tam.name': 'Tâm der Wirt' };
    const packs = { de: { 'ocf-sheets-guildhall': de } };
    const text = createText({ ruleset: guildhall.ruleset, languages: ['de'], packs });
    const german = { nameOf: (id) => text.setMember(id) };
    expect(guildhall.names('FEAT|wuchtiger schlag|hardy', marrin, german)).toEqual(['hardy', 'heavy-blow']);
    expect(guildhall.names('DOMAIN|DEITY=Tam der Wirt', marrin, german)).toEqual(['guile', 'mending']);
    expect(guildhall.names('SKILL|Lore%', marrin, german)).toEqual(['arcana', 'faith']);
    expect(guildhall.select('FEAT|Wuchtiger Schlag', marrin).options).toEqual([]);
  });

  it.each([{ features: 3 }, { homebrew: { content: [{ id: 'hat', type: 'gone' }] } }])(
    'fails for a character who has no sheet: %j',
    (broken) => {
      expect(guildhall.select('FEAT|PC', { ...marrin, ...broken }).errors[0].message).toContain('no sheet');
    },
  );

  it.each(['NUMBER|MIN=1|MAX=999999999', 'SKILLBONUS|MIN=1|MAX=100000'])(
    'of %s is over the limit',
    (token) => {
      expect(guildhall.select(token).errors[0].message).toContain('over the limit');
    },
  );
});
