import { describe, expect, it } from 'vitest';
import { createText } from '../../src/text/index.ts';
import { writtenCharacter, writtenRuleset } from '../support/written-pack.ts';

const ruleset = writtenRuleset(
  `
tags: [save.wits]
fields:
  guard: { type: integer, input: true }
  size: { type: enum, values: [big], input: true, default: big }
  subject: { type: string, input: true }
  lore: { type: integer, input: true, nameFrom: subject }
links: { crew: { fields: { tier: { type: integer } } } }
templateFields: { shine: { type: integer } }
contentTypes:
  tool:
    texts: [note]
    fields: { metal: { type: enum, values: [tin, lead] }, heft: { type: decimal, label: heft } }
    state: { wear: { type: enum, values: [new, old], default: new } }
    computed: { worth: { type: integer, formula: 1 } }
content:
  - { id: tools.axe, type: tool, state: { wear: { type: enum, values: [new, old, dull] } } }
  - { id: tools.hatchet, type: tool, extends: tools.axe }
  - { id: fine, type: template, appliesTo: { type: tool } }
  - { id: plus, type: template, appliesTo: { type: tool } }
text:
  pack.name: The Game
  tools.axe.name: Axe
  tools.axe.description: Chops.
  tools.axe.texts.note: Mind your feet
  tools.axe.state.wear.values.dull.name: Dull
  fine.name: Fine {base}
  plus.name: '{base} +1'
  fields.guard.name: Guard
  fields.guard.short: GD
  fields.guard.description: Keeps you alive.
  fields.size.values.big.name: Big
  fields.lore.name: '{name} Lore'
  types.tool.name: Tool
  types.tool.fields.metal.name: Metal
  types.tool.fields.metal.description: What it is made of.
  types.tool.fields.metal.values.tin.name: Tin
  types.tool.fields.heft.values.0.1.name: Light
  heft: Heft
  types.tool.state.wear.name: Wear
  types.tool.state.wear.values.old.name: Old
  types.tool.computed.worth.name: Worth
  templateFields.shine.name: Shine
  templateFields.shine.description: How bright.
  tags.save.wits.name: Wits save
  tags.save.wits.description: Against tricks.
  links.crew.name: Crew
  units.ft.name: feet
  units.ft.short: ft
  charges: '{count, plural, one {# charge} other {# charges}}'
  broken: '{oops'
  pick: '{kind, select, a {A} other {Other}}'
i18n:
  de: { tools.axe.name: Axt, fields.guard.name: '{kaputt' }
  pl: { charges: '{count, plural, one {# ładunek} few {# ładunki} other {# ładunków}}' }
  pt: { tools.axe.name: Machado }
`,
  `text: { fields.guard.name: Not this one }`,
);
const text = createText({ ruleset, languages: ['en'] });

describe('key conventions', () => {
  it.each([
    ['a pack', text.pack('game'), 'The Game'],
    ['an item', text.content('game:tools.axe'), 'Axe'],
    ['a description', text.description('game:tools.axe'), 'Chops.'],
    ['a named text', text.namedText('game:tools.axe', 'note'), 'Mind your feet'],
    ['a field, in its own pack', text.field('game:guard'), 'Guard'],
    ['a short label', text.field('game:guard', { short: true }), 'GD'],
    ["a field's description", text.fieldDescription('game:guard'), 'Keeps you alive.'],
    ["an enum field's value", text.fieldValue('game:size', 'big'), 'Big'],
    ['a field that the player names', text.field('game:lore', { name: 'River' }), 'River Lore'],
    ['a field that the player has not named', text.field('game:lore'), 'Lore'],
    ['a content type', text.type('game:tool'), 'Tool'],
    ['an item field', text.typeField('game:tool', 'metal'), 'Metal'],
    ['an item field by its explicit label', text.typeField('game:tool', 'heft'), 'Heft'],
    ["an item field's hint", text.typeFieldDescription('game:tool', 'metal'), 'What it is made of.'],
    ["an item field's enum value", text.value('game:tool', 'metal', 'tin'), 'Tin'],
    ['any value of an item field', text.value('game:tool', 'heft', 0.1), 'Light'],
    ["a state key, by its type's name", text.stateKey('game:tools.axe', 'wear'), 'Wear'],
    ["an item's own state value", text.stateValue('game:tools.axe', 'wear', 'dull'), 'Dull'],
    ["a state value, by its type's name", text.stateValue('game:tools.axe', 'wear', 'old'), 'Old'],
    ["a variant's inherited state value", text.stateValue('game:tools.hatchet', 'wear', 'dull'), 'Dull'],
    ['a computed value', text.computed('game:tools.axe', 'worth'), 'Worth'],
    ['a template field', text.templateField('game:shine'), 'Shine'],
    ["a template field's hint", text.templateFieldDescription('shine'), 'How bright.'],
    ['a qualified tag', text.tag('game:save.wits'), 'Wits save'],
    ["a dependency's tag", text.tag('save.wits', 'extra'), 'Wits save'],
    ["a tag's description", text.tagDescription('save.wits', 'game'), 'Against tricks.'],
    ['a link slot', text.link('game:crew'), 'Crew'],
    ['a unit', text.unit('ft', 'game'), 'feet'],
    ["a unit's short name", text.unit('ft', 'game', 'short'), 'ft'],
  ])('names %s', (_, actual, expected) => expect(actual).toBe(expected));

  it("names a set's member as content, else a field, else a tag, else itself", () => {
    const members = ['game:tools.axe', 'game:guard', 'save.wits', 'anything'];
    expect(members.map((member) => text.setMember(member, 'game'))).toEqual([
      'Axe',
      'Guard',
      'Wits save',
      'anything',
    ]);
  });

  it('keeps what a player typed, even when it spells an ID', () => {
    expect(text.fieldValue('game:subject', 'guard')).toBe('guard');
  });

  it("doesn't give a variant its parent's description", () => {
    expect(text.description('game:tools.hatchet')).toBeUndefined();
  });
});

describe('template names', () => {
  it('give each template the name so far as {base}', () => {
    expect(text.copy({ item: 'game:tools.axe', templates: ['game:fine', 'game:plus'] })).toBe('Fine Axe +1');
  });

  it("start from a copy's own name", () => {
    expect(text.copy({ item: 'game:tools.axe', templates: ['game:plus'], name: '{Biter}' })).toBe(
      '{Biter} +1',
    );
  });

  it('use the type that the template applies to when there is no copy', () => {
    expect(text.content('game:fine')).toBe('Fine Tool');
  });
});

describe('languages', () => {
  const reading = (...languages: string[]) => createText({ ruleset, languages });

  it("takes the reader's first, and the default for what that lacks", () => {
    expect([reading('de').content('game:tools.axe'), reading('de').type('game:tool')]).toEqual([
      'Axt',
      'Tool',
    ]);
  });

  it('takes the default language, not another, for a language that the pack lacks', () => {
    expect(reading('fr').content('game:tools.axe')).toBe('Axe');
  });

  it('falls back from a region to its language', () => {
    expect(reading('pt-BR', 'de').content('game:tools.axe')).toBe('Machado');
  });

  it('passes over a malformed translation', () => {
    expect(reading('de').field('game:guard')).toBe('Guard');
  });

  it('uses the plurals of the language that a message is in', () => {
    expect(reading('pl').message('game', 'charges', { count: 3 })).toBe('3 ładunki');
    expect(reading('ja').message('game', 'charges', { count: 1 })).toBe('1 charge');
  });

  it('takes messages by language and pack, with no ruleset', () => {
    const bare = createText({ languages: ['de'], packs: { de: { other: { 'rope.name': 'Seil' } } } });
    expect(bare.content('other:rope')).toBe('Seil');
  });

  it("adds a character's homebrew, and no other character's", () => {
    const brewing = (name: string) =>
      writtenCharacter(
        ruleset,
        `homebrew: { defaultLanguage: en, content: [{ id: club, type: tool }], i18n: { en: { club.name: ${name} } } }`,
      );
    const first = text.forCharacter(brewing('Club'));
    expect(first.content('homebrew:club')).toBe('Club');
    expect(first.forCharacter(brewing('Cudgel')).content('homebrew:club')).toBe('Cudgel');
    expect(text.content('homebrew:club')).toBe('homebrew:club');
  });
});

describe('missing or broken text', () => {
  it('shows the ID and reports the key', () => {
    const missing: unknown[] = [];
    const watched = createText({ ruleset, onMissing: (key) => missing.push(key) });
    expect(watched.content('game:tools.hatchet')).toBe('game:tools.hatchet');
    expect(watched.description('game:tools.hatchet')).toBeUndefined();
    expect(missing).toEqual([{ pack: 'game', key: 'tools.hatchet.name' }]);
  });

  it('counts a malformed message as missing', () => {
    expect(text.message('game', 'broken')).toBeUndefined();
  });

  it.each(['constructor', '__proto__'])('takes %s as a plain name', (name) => {
    expect(text.message('game', name)).toBeUndefined();
    expect(text.content(`${name}:${name}`)).toBe(`${name}:${name}`);
    expect(text.message('game', 'pick', { kind: name })).toBe('Other');
  });
});
