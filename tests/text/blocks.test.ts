import { describe, expect, it } from 'vitest';
import { computeSheet } from '../../src/engine/index.ts';
import { createText } from '../../src/text/index.ts';
import { writtenCharacter, writtenRuleset } from '../support/written-pack.ts';

const MECHANICS = `
tags: [trait.quick-cast, loud]
fields:
  rank.total: { type: integer, input: true, default: 3 }
  danger: { type: decimal, input: true, default: 0.25 }
  pace: { type: integer, input: true, default: 30 }
  motto: { type: string, input: true }
  favourite: { type: id, of: spell, input: true, default: spark }
links: { crew: { fields: { tier: { type: integer } } } }
display: { fields: { danger: { format: fraction }, pace: { unit: ft } } }
templateFields: { potency: { type: integer }, bonus: { type: integer } }
contentTypes:
  spell:
    texts: [material]
    fields:
      level: { type: integer, default: 1 }
      school: { type: enum, values: [fire, ice] }
      damage: { type: dice }
      verbal: { type: boolean, default: false }
      charges: { type: integer }
      counters: { type: set, of: spell }
    state: { mood: { type: enum, values: [calm], default: calm }, note: { type: string } }
  calling:
    state: { level: { type: integer, default: 1 } }
content:
  - id: spark
    type: spell
    tags: [trait.quick-cast, loud]
    fields: { school: fire, damage: 8d6+2, verbal: true, counters: [frost, spark] }
  - { id: frost, type: spell }
  - { id: rune, type: template, appliesTo: { type: spell }, fields: { potency: 2, bonus: base.level + 1 } }
  - { id: mage, type: calling }
  - { id: thief, type: calling }
  - { id: none, type: calling }
`;

const NAMES = {
  'spark.name': 'Spark',
  'spark.texts.material': 'a flint',
  'frost.name': 'Frost',
  'rune.name': 'Runic {base}',
  'mage.name': 'Mage',
  'thief.name': 'Thief',
  'types.spell.name': 'Spell',
  'types.spell.fields.school.values.fire.name': 'Fire',
  'types.spell.state.mood.values.calm.name': 'Calm',
  'tags.trait.quick-cast.name': 'Quick',
  'tags.loud.name': 'Loud',
  'units.ft.short': 'ft',
};

function wordedBy(messages: Record<string, string>, extra?: string) {
  const ruleset = writtenRuleset(`${MECHANICS}text: ${JSON.stringify({ ...NAMES, ...messages })}`, extra);
  return { ruleset, text: createText({ ruleset }) };
}

function block(template: string, copy?: object) {
  const { ruleset, text } = wordedBy({ 'types.spell.block': template });
  return text.contentBlock(ruleset.content['game:spark'], copy);
}

describe("a block's arguments", () => {
  it.each([
    ['**{name}**', '**Spark**'],
    ['{level} {school} {damage} {verbal}', '1 fire 8d6+2 true'],
    ['{school_name}', 'Fire'],
    ['{counters_name}', 'Frost, Spark'],
    ['{tags} = {tags_name}', 'trait.quick-cast, loud = Quick, Loud'],
    ['{texts_material}', 'a flint'],
    ['{tag_trait_quick_cast} {tag_trait} {tag_quiet}', 'true true false'],
    ['{has_school} {has_charges} {has_texts_material} {has_self_mood}', 'true false true false'],
    ['[{charges}] {charges, select, 0 {zero} other {other}}', '[] other'],
    ['{charges, plural, =0 {zero} other {not zero}}', 'not zero'],
  ])('fill in %s', (template, expected) => expect(block(template)).toBe(expected));

  it("have a copy's templates, own fields, state and computed values", () => {
    const copy = { templates: ['game:rune'], fields: { level: 4 }, computed: { power: 7 } };
    expect(block('{name} {level} {self_mood_name} {self_power}', copy)).toBe('Runic Spark 4 Calm 7');
  });

  it('keep what a player typed from becoming Markdown', () => {
    expect(block('{name}: {self_note}', { name: '*a*', state: { note: '[b](c)' } })).toBe(
      '\\*a\\*: \\[b\\](c)',
    );
  });
});

describe('blocks', () => {
  it("prefer an item's own to its type's", () => {
    const { ruleset, text } = wordedBy({ 'types.spell.block': 'Any', 'frost.block': 'Own' });
    expect(['game:spark', 'game:frost'].map((id) => text.contentBlock(ruleset.content[id]))).toEqual([
      'Any',
      'Own',
    ]);
  });

  it('give a template its literal fields and its name on its type', () => {
    const { ruleset, text } = wordedBy({ 'rune.block': '{name} {potency} {has_bonus}' });
    expect(text.contentBlock(ruleset.content['game:rune'])).toBe('Runic Spell 2 false');
  });

  it('come before the description, after a blank line; either may be alone', () => {
    const { ruleset, text } = wordedBy({
      'spark.block': 'Head',
      'spark.description': 'Body',
      'frost.description': 'Cold',
    });
    const cards = ['game:spark', 'game:frost', 'game:mage'].map((id) =>
      text.contentCard(ruleset.content[id]),
    );
    expect(cards).toEqual(['Head\n\nBody', 'Cold', undefined]);
  });

  it("are no block when they don't format", () => {
    expect(block('{name')).toBeUndefined();
  });
});

describe('headlines', () => {
  const TWO_CALLINGS =
    'features: [{ id: a, item: "game:mage", state: { level: 2 } }, { id: b, item: "game:thief" }]';

  function headline(messages: Record<string, string>, file = '', extra?: string) {
    const { ruleset, text } = wordedBy(messages, extra);
    const character = writtenCharacter(ruleset, file);
    return text.headline(computeSheet(ruleset, character), character, {
      links: { 'game:crew': 'the Crows' },
    });
  }

  it.each([
    ['Rank {field_rank_total}', 'Rank 3'],
    ['{field_favourite} {field_favourite_name} {field_favourite_text}', 'game:spark Spark Spark'],
    ['{field_danger} {field_danger_text} {field_pace_text}', '0.25 1/4 30 ft'],
    ['{type_calling}: {type_calling_count}, {type_spell_count}', 'Mage, Thief: 2, 0'],
    ['of {link_crew}', 'of the Crows'],
    ['{has_type_calling} {has_type_spell} {has_field_motto} {has_link_crew}', 'true false false true'],
    ['  {type_spell}  a \n {field_motto} b ', 'a b'],
  ])('fill in %j', (template, expected) =>
    expect(headline({ headline: template }, TWO_CALLINGS)).toBe(expected),
  );

  it("word each item by its own piece, else its type's, and join lists with the pack's separator", () => {
    const messages = {
      headline: '{type_calling_each}',
      'headline.separator': ' / ',
      'types.calling.headline': '{name} {self_level}',
      'none.headline': 'Drifter',
    };
    const file = TWO_CALLINGS.replace(/]$/, ', { id: c, item: "game:none" }]');
    expect(headline(messages, file)).toBe('Mage 2 / Thief 1 / Drifter');
  });

  it('name a copy with its templates, and leave out what is applied', () => {
    const file = `
      features: [{ id: a, item: "game:spark", templates: ["game:rune"] }]
      applied: [{ id: b, source: "game:frost" }]`;
    expect(headline({ headline: '{type_spell}' }, file)).toBe('Runic Spark');
  });

  it('are nothing without a template, or while it words nothing', () => {
    expect([headline({}), headline({ headline: ' {field_motto} ' })]).toEqual([undefined, undefined]);
  });

  it('come from the last pack that has one, whose own fields come first', () => {
    const extra = `
      fields: { pace: { type: integer, input: true, default: 5 } }
      text: { headline: '{field_pace} {field_rank_total}' }`;
    expect(headline({ headline: 'Base' }, '', extra)).toBe('5 3');
  });

  it('come from homebrew before any pack', () => {
    const { ruleset, text } = wordedBy({ headline: 'Base' });
    const character = writtenCharacter(
      ruleset,
      'homebrew: { defaultLanguage: en, i18n: { en: { headline: Mine } } }',
    );
    expect(text.forCharacter(character).headline(computeSheet(ruleset, character), character)).toBe('Mine');
  });
});
