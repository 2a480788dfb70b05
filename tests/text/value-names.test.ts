import { expect, it } from 'vitest';
import { createText } from '../../src/text/index.ts';
import { writtenRuleset } from '../support/written-pack.ts';

it.each([
  ['ember', 'Glowing'],
  ['gear.torch', 'Torch'],
  ['fire', 'Flame'],
  ['smoke', 'smoke'],
])(
  "a block names the value %s by its own text, else an item's, else a tag's, else as it is",
  (value, name) => {
    const ruleset = writtenRuleset(`
tags: [fire, ember]
contentTypes: { gear: { fields: { needs: { type: string } } } }
content: [{ id: gear.torch, type: gear }, { id: gear.lamp, type: gear, fields: { needs: ${value} } }]
text:
  types.gear.block: '{needs_name}'
  types.gear.fields.needs.values.ember.name: Glowing
  gear.torch.name: Torch
  tags.fire.name: Flame
  tags.ember.name: Ember
`);
    expect(createText({ ruleset }).contentBlock(ruleset.content['game:gear.lamp'])).toBe(name);
  },
);
