import { describe, expect, it } from 'vitest';
import { convertChoose, parseChoose } from '../../src/choose/index.ts';
import { guildhall } from './games.ts';

const converted = (token: string) => convertChoose(`CHOOSE:${token}`);
const tree = (token: string) => parseChoose(`CHOOSE:${token}`).choose;

describe('converting from 5.x', () => {
  it.each([
    ['ARMORTYPE', 'ARMORPROF|PC'],
    ['CCSKILLLIST', 'SKILL|CROSSCLASS'],
    ['CCSKILLLIST|Climb,Swim', 'SKILL|CROSSCLASS[Climb|Swim]'],
    ['CSKILLS', 'SKILL|CLASS'],
    ['DOMAIN|DEITY=Orla', 'DOMAIN|DEITY=Orla'],
    ['EQUIPTYPE|Weapon.Martial', 'EQUIPMENT|TYPE=Weapon.Martial'],
    ['PROFICIENCY|ARMOR|PC|TYPE=Heavy', 'ARMORPROF|PC[TYPE=Heavy]'],
    ['SKILLLIST|LIST', 'SKILL|ALL'],
    ['FEAT=Weapon Focus', 'WEAPONPROF|FEAT=Weapon Focus'],
    ['STAT|STR', 'PCSTAT|INT|WIS|DEX|CON|CHA'],
    ['SCHOOLS', 'SPELLSCHOOL'],
    ['NUMCHOICES=2|CSKILLS|TITLE=Two skills', 'NUMCHOICES=2|SKILL|CLASS|TITLE=Two skills'],
  ])('turns %s into %s', (old, modern) => {
    const { choose, text, warnings } = converted(old);
    expect(tree(modern)).toBeDefined();
    expect({ choose, warnings }).toEqual({ choose: tree(modern), warnings: [] });
    expect(parseChoose(text).choose).toEqual(choose);
  });

  it('makes NONCLASSSKILLLIST|LIST a union, and warns that an intersection may be meant', () => {
    expect(converted('NONCLASSSKILLLIST|LIST')).toMatchObject({
      text: 'CHOOSE:SKILL|!CLASS|PC',
      warnings: [{ message: expect.stringContaining('!CLASS,PC') }],
    });
  });

  it.each(['Spellcaster.Ray', 'Size.M'])('reports that WEAPONPROFS|%s has no conversion', (argument) => {
    expect(converted(`WEAPONPROFS|Club|${argument}`).errors).toMatchObject([
      { column: 25, message: expect.stringContaining(`"${argument}" has no conversion`) },
    ]);
  });

  it.each([
    ['Chosen Weapon', 'WEAPONPROF'],
    ['Knack', 'SKILL'],
    ['Chosen School', 'SPELLSCHOOL'],
  ])("takes the kind of FEAT=%s from that feat's own chooser", (feat, kind) => {
    const { text, warnings } = convertChoose(`CHOOSE:FEAT=${feat}`, guildhall.ruleset, guildhall.words);
    expect({ text, warnings }).toEqual({ text: `CHOOSE:${kind}|FEAT=${feat}`, warnings: [] });
  });

  it('warns when it has to guess that kind', () => {
    expect(converted('FEAT=Knack').warnings).toMatchObject([{ message: expect.stringContaining('guess') }]);
  });

  it('is a step of its own: the parser takes STAT|STR as Strength, and refuses the old subtokens', () => {
    expect(tree('STAT|STR').list).toEqual([[{ type: 'name', name: 'STR' }]]);
    expect(parseChoose('CHOOSE:CSKILLS').ok).toBe(false);
  });

  it.each(['STAT|LUCK', 'PROFICIENCY|HAT|PC', 'EQUIPTYPE', 'FEAT='])('refuses %s', (old) => {
    expect(converted(old)).toMatchObject({ ok: false, errors: [{ column: expect.any(Number) }] });
  });
});
