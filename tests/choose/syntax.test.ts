import { describe, expect, it } from 'vitest';
import { filtersOf, parseChoose, printChoose, tokenFor } from '../../src/choose/index.ts';

const parsed = (token: string) => parseChoose(`CHOOSE:${token}`);

describe('parsing', () => {
  it('binds "," tighter than "|"', () => {
    const [a, b, c] = ['a', 'b', 'c'].map((type) => ({ type: 'types', types: [type] }));
    expect(parsed('SKILL|TYPE=a,TYPE=b|TYPE=c').choose.list).toEqual([[a, b], [c]]);
  });

  it('splits nothing inside parentheses', () => {
    expect(parsed('NUMCHOICES=max(1,WIS)|SKILL|Craft (Pots, Pans|Lids)').choose).toMatchObject({
      numChoices: 'max(1,WIS)',
      list: [[{ type: 'name', name: 'Craft (Pots, Pans|Lids)' }]],
    });
  });

  it('reads a keyword in lower case as a name', () => {
    expect(parsed('race|pc').choose).toEqual({
      form: 'object',
      kind: 'RACE',
      list: [[{ type: 'name', name: 'pc' }]],
    });
  });

  it("keeps STRING's options literal", () => {
    expect(parsed('STRING|TYPE=x|TITLE=Pick|ALL').choose).toEqual({
      form: 'string',
      options: ['ALL', 'TYPE=x'],
      title: 'Pick',
    });
  });
});

describe('printing', () => {
  it.each([
    ['FEAT|Run|Dodge', 'FEAT|Dodge|Run'],
    ['FEAT|TYPE.b.a', 'FEAT|TYPE=a.b'],
    ['ABILITY|FEAT|ANY', 'FEAT|ALL'],
    ['ABILITY|Talent|PC', 'ABILITY|CATEGORY=Talent|PC'],
    ['WEAPONPROFICIENCY|ABILITY=FEAT[Weapon Focus]', 'WEAPONPROF|FEAT=Weapon Focus'],
    ['WEAPONPROF|EQUIPMENT[WIELD=1 Handed]', 'WEAPONPROF|EQUIPMENT[WIELD=OneHanded]'],
    ['SKILL|RANK=3', 'SKILL|RANK>=3'],
    ['SKILL|RANKS=3', 'SKILL|RANK>=3'],
    ['DEITY|ALIGN=LG', 'DEITY|ALIGNMENT=LG'],
    ['SCHOOLS|ALL', 'SPELLSCHOOL'],
    ['SPELLS|ALL[LEVELMIN=1;LEVELMAX=2;KNOWN=YES]', 'SPELL|ALL[KNOWN=YES;LEVELMAX=2;LEVELMIN=1]'],
    ['USERINPUT|2|TITLE="A name"', 'NUMCHOICES=2|USERINPUT|TITLE=A name'],
    ['SKILL|TITLE=Any', 'SKILL|ALL|TITLE=Any'],
  ])('writes %s as %s', (token, canonical) => {
    expect(printChoose(parsed(token).choose)).toBe(`CHOOSE:${canonical}`);
  });
});

describe('an error', () => {
  // `^` marks the column.
  it.each([
    ['^WEAPON|ALL', /Expected a subtoken/],
    ['DEITY^', /Expected "\|" and a list/],
    ['ABILITY^', /Expected CATEGORY=/],
    ['ABILITY|CATEGORY=FEAT,^ANY|PC', /stands alone/],
    ['ABILITY|CATEGORY=FEAT;NATURE=^ALL|PC', /Expected NORMAL, AUTOMATIC or VIRTUAL/],
    ['NOCHOICE|^Dodge', /takes no arguments/],
    ['FEAT|^REMOVE[Dodge]', /for constants/],
    ['FEAT|Dodge|^|Run', /Expected a name.*found nothing/],
    ['FEAT|TYPE=^', /Expected a type/],
    ['FEAT|TYPE=a.^', /Expected a type/],
    ['FEAT|PC|TITLE=^', /Expected a title/],
    ['FEAT|PC[^]', /Expected something inside/],
    ['FEAT|PC^[TYPE=a', /Expected "]"/],
    ['FEAT|Run^)', /closes nothing/],
    ['FEAT|PC[Dodge]^Run', /Expected "\|" or ","/],
    ['FEAT|^!ALL', /"!" does not stand before ALL/],
    ['FEAT|Dodge|^ANY', /stands alone/],
    ['FEAT|PC,^Dodge', /Expected "\|" between names/],
    ['FEAT|Dodge|^dodge', /twice/],
    ['FEAT|PC[^QUALIFIED]', /brackets hold no qualifier/],
    ['FEAT|^Dodge[PC]', /Expected a qualifier before/],
    ['FEAT|TYPE=a[^b]', /takes no brackets/],
    ['FEAT|^!Dodge', /only before TYPE or a qualifier/],
    ['SKILL|^!NORANK', /does not stand before NORANK/],
    ['SKILL|RANK>=^many', /Expected a number of ranks/],
    ['SKILL|Know^%ledge', /only at the end/],
    ['DOMAIN|^PANTHEON=x', /DOMAIN has no PANTHEON=/],
    ['WEAPONPROF|^WIELD=Light', /inside EQUIPMENT/],
    ['EQUIPMENT|WIELD=^Heavy', /Expected Light, OneHanded or TwoHanded/],
    ['SPELL|CLASSLIST=Bard[^LEVEL=1]', /Expected LEVELMIN=, LEVELMAX= or KNOWN=/],
    ['SPELL|CLASSLIST=Bard[KNOWN=^MAYBE]', /Expected YES or NO/],
    ['SPELLSCHOOL|^PC', /no qualifier but ALL/],
    ['STRING|a^,b', /holds no ","/],
    ['NUMBER|^MIN=1', /Expected MAX=/],
    ['NUMBER|MIN=5|^MAX=1', /MAX is below MIN/],
  ])('gives the column and the cause in %s', (marked, cause) => {
    expect(parsed(marked.replace('^', '')).errors).toMatchObject([
      { column: 'CHOOSE:'.length + marked.indexOf('^') + 1, message: expect.stringMatching(cause) },
    ]);
  });

  it.each([
    ['SKIL|ALL', 'SKILL'],
    ['FEAT|UNIQE[TYPE=a]', 'UNIQUE'],
    ['DEITY|PANTEON=x', 'PANTHEON'],
    ['EQUIPMENT|WIELD=Lihgt', 'Light'],
    ['ABILITY|CATEGORY=ANY;NATURE=VIRTAUL|PC', 'VIRTUAL'],
  ])('in %s suggests %s', (token, suggestion) => {
    expect(parsed(token).errors).toMatchObject([{ suggestion }]);
  });

  it('suggests nothing when nothing is near', () => {
    expect(parsed('XYZZYXYZZY|ALL').errors[0]).not.toHaveProperty('suggestion');
  });

  it.each([undefined, 7, '', 'FEAT|PC'])('is given for %j, which is no token', (text) => {
    expect(parseChoose(text).errors).toMatchObject([
      { column: 1, message: expect.stringContaining(`Expected "CHOOSE:"`) },
    ]);
  });

  it('is given for a token that is too long, or whose brackets nest without end', () => {
    expect(parsed(`STRING|${'a'.repeat(20_000)}`).errors[0].message).toContain('length limit');
    expect(parsed(`FEAT|${'PC['.repeat(4000)}x${']'.repeat(4000)}`).ok).toBe(false);
  });
});

describe("a browser's filters", () => {
  it.each([
    [{ types: [], qualifies: false, notHeld: false }, 'SPELL|ALL'],
    [{ types: ['a', 'b'], qualifies: false, notHeld: false }, 'SPELL|TYPE=a.b'],
    [{ types: ['a'], qualifies: true, notHeld: false }, 'SPELL|QUALIFIED[TYPE=a]'],
    [{ types: [], qualifies: false, notHeld: true }, 'SPELL|!PC'],
    [{ types: ['a'], qualifies: true, notHeld: true }, 'SPELL|UNIQUE[TYPE=a]'],
  ])('%j are the token %s', (filters, token) => {
    expect(tokenFor({ kind: 'SPELL', ...filters })).toBe(`CHOOSE:${token}`);
    expect(filtersOf(parsed(token).choose)).toEqual({ kind: 'SPELL', ...filters });
  });

  it.each(['FEAT|PC', 'FEAT|TYPE=a|TYPE=b', 'FEAT|UNIQUE[!TYPE=a]', 'STRING|a'])('cannot say %s', (token) => {
    expect(filtersOf(parsed(token).choose)).toBeUndefined();
  });
});
