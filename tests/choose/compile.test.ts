import { describe, expect, it } from 'vitest';
import { computeSheet, listOptions } from '../../src/engine/index.ts';
import { createText } from '../../src/text/index.ts';
import { refusal } from '../sources/read.ts';
import { schemaErrors } from '../support/official-schemas.ts';
import { hasShared } from '../support/shared.ts';
import { guildhall, own, shortName, sorted } from './games.ts';

/** The sources of a pack whose rules have one choice, with its token on line 3. */
const asking = (token: string, more = '') => ({
  'rules/ask.yaml': `choices:\n  - id: ask\n    choose: "CHOOSE:${token}"\n    ${more}`,
});
const compiled = (token: string, more = '') =>
  guildhall.with(asking(token, more)).built.bundle.release.rules.choices[0];

function eligible(game, character, path) {
  const { options, errors } = listOptions(game.ruleset, character, path);
  expect(errors).toBeUndefined();
  return options.flatMap(({ option, eligible }) => (eligible ? shortName({ id: option }) : [])).sort();
}

const issuesOf = (character) => computeSheet(guildhall.ruleset, character).issues.map(({ code }) => code);

describe('a choice that gives `choose`', () => {
  it('leaves no token in the release', () => {
    expect(JSON.stringify(guildhall.built.bundle.release)).not.toContain('CHOOSE:');
  });

  it.skipIf(!hasShared)('gives a release that the official schema accepts', () => {
    expect(schemaErrors('pack-release.schema.json', guildhall.built.bundle.release)).toEqual([]);
  });

  it('offers a fighter the fighter feats that she qualifies for and lacks', () => {
    const marrin = guildhall.character('marrin');
    const features = marrin.features.map((entry) =>
      entry.id === 'fighter' ? { ...entry, state: { level: 4 } } : entry,
    );
    expect(eligible(guildhall, { ...marrin, features }, { entry: 'fighter', choice: ['feat-4'] })).toEqual(
      sorted('follow-through weapon-mastery'),
    );
  });

  it('finds a saved pick that the token does not offer', () => {
    const marrin = guildhall.character('marrin');
    const features = marrin.features.map((entry) =>
      entry.id === 'deity' ? { ...entry, item: own('deities.skarn') } : entry,
    );
    // Skarn grants no Mending, and his weapon is not the longsword.
    expect(issuesOf({ ...marrin, features })).toEqual(['option-not-eligible', 'option-not-eligible']);
  });

  it('finds the same feat picked in two choices that each want a new one', () => {
    const marrin = guildhall.character('marrin');
    const choices = { ...marrin.choices, 'feat-3': [{ option: own('feats.heavy-blow') }] };
    expect(issuesOf({ ...marrin, choices })).toEqual(['already-picked']);
  });

  it('takes in the tagged content of packs that come later', () => {
    const game = guildhall.with({
      'content/parry.yaml': `{ id: parry, type: feat, tags: [fighter] }`,
    });
    expect(eligible(game, game.character('marrin'), { entry: 'fighter', choice: ['feat-2'] })).toContain(
      'parry',
    );
  });

  it.each([
    ['STRING|b|a', { values: ['a', 'b'] }],
    ['NUMBER|MIN=1|MAX=3', { values: [1, 2, 3] }],
    ['GENDER|REMOVE[Other]', { values: ['female', 'male'] }],
    ['DEITY|ALL', { type: 'deity' }],
  ])('picks for %s from %j', (token, from) => {
    expect(compiled(token).from).toEqual(from);
  });

  it.each([
    ['2', { min: 2, max: 2 }],
    ['WIS+1', { min: 3, max: 3 }],
    ['0', { min: 0 }],
  ])('counts NUMCHOICES=%s as %j', (formula, counts) => {
    const game = guildhall.with(asking(`NUMCHOICES=${formula}|LANG|ALL`));
    const { options: _, ...listed } = listOptions(game.ruleset, game.character('marrin'), {
      choice: ['ask'],
    });
    expect(listed).toEqual(counts);
  });

  it('lets the keys beside the token win', () => {
    expect(compiled('NUMCHOICES=2|LANG|ALL', 'pick: { max: 2 }').pick).toEqual({ max: 2 });
  });

  it('makes TITLE its prompt, word for word', () => {
    const { ruleset, built } = guildhall.with(asking("LANG|ALL|TITLE=Orla's {own} tongue"));
    const { prompt } = built.bundle.release.rules.choices[0];
    expect(prompt).toBe('choose.orla-s-own-tongue');
    expect(createText({ ruleset }).message('extra', prompt)).toBe("Orla's {own} tongue");
  });

  it('keeps an apostrophe between the braces of a TITLE single', () => {
    const { ruleset, built } = guildhall.with(asking("LANG|ALL|TITLE=A {'} mark"));
    const { prompt } = built.bundle.release.rules.choices[0];
    expect(createText({ ruleset }).message('extra', prompt)).toBe("A {'} mark");
  });

  it('may stand inside an inline option', () => {
    const inner = '{ id: tongue, choose: "CHOOSE:LANG|TYPE=Secret" }';
    const game = guildhall.with({
      'rules/ask.yaml': `choices: [{ id: ask, from: { options: [{ id: spy, choices: [${inner}] }] } }]`,
    });
    const spy = game.character({ choices: { ask: [{ option: 'spy' }] } });
    expect(eligible(game, spy, { choice: ['ask', 'spy', 'tongue'] })).toEqual(['guild-signs']);
  });

  it('warns of a name that matches nothing', () => {
    expect(guildhall.building(asking('FEAT|Hardy|Hevy Blow'))).toMatchObject({
      ok: true,
      problems: [{ severity: 'warning', line: 3, message: expect.stringContaining('heavy-blow') }],
    });
  });
});

describe('building refuses, at the line of the token', () => {
  it.each([
    ['FEAT|PC[', '', /Column 15: Expected "]"/],
    ['FAET|ALL', '', /Did you mean FEAT/],
    ['FEAT|ALL', 'from: { type: feat }', /cannot have `from`/],
    ['USERINPUT', '', /no free text/],
    ['NOCHOICE', '', /needs options/],
    ['SPELLLEVEL|Wizard|0|1', '', /not a class with a level/],
    ['FEATSELECTION|ALL', '', /cannot say ABILITYSELECTION/],
    ['FEAT|QUALIFIED[Hardy]|Knack', '', /all its options or of none/],
    ['FEAT|QUALIFIED', 'activate: false', /only for a pick that is activated/],
    ['FEAT|!QUALIFIED', '', /cannot say !QUALIFIED/],
    ['FEAT|PC', '', /held twice.*activate: false/],
    ['ABILITY|CATEGORY=FEAT;NATURE=NORMAL|UNIQUE', '', /cannot say NATURE/],
    ['LANG|!PC', '', /languages\.\w+ can be granted.*kinds\.LANG\.held/],
    ['WEAPONPROF|DOMAIN=Battle', '', /kinds\.DOMAIN\.picks\.domains\.battle/],
    ['SPELL|CLASSLIST=Wizard[LEVELMAX=MAXLEVEL]', '', /depends on the character/],
    ['NUMCHOICES=1+|LANG|ALL', '', /formula/],
  ])('%s %s', (token, more, reason) => {
    const message = refusal(guildhall.building(asking(token, more)));
    expect(message).toMatch(/^rules\/ask\.yaml:3: /);
    expect(message).toMatch(reason);
  });
});

describe('building refuses a vocabulary with', () => {
  it.each([
    ['kinds: { HAT: { typs: [feat] } }', /typs/],
    ['kinds: { HAT: { types: [hat] } }', /no content type "hat"/],
    ['kinds: { HAT: {} }', /no HAT of its own/],
    ['kinds: { FEAT: { held: known.hats } }', /no field "known.hats"/],
    ['kinds: { FEAT: { properties: { cost: 1 + } } }', /formula/i],
    ['categories: [Trick]', /Trick is no kind/],
    ['variables: { LUCK: luck.score }', /luck/],
  ])('%s', (yaml, reason) => {
    const message = refusal(guildhall.building({ 'choose.yaml': yaml, 'rules/none.yaml': '{}' }));
    expect(message).toMatch(/^choose\.yaml:1: /);
    expect(message).toMatch(reason);
  });
});
