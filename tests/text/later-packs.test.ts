import { describe, expect, it } from 'vitest';
import { createText } from '../../src/text/index.ts';
import { numbers, outline, viewOf } from '../display/views.ts';
import { writtenRuleset } from '../support/written-pack.ts';

describe("a later pack's hints", () => {
  it("may label a field with a dependency's text", () => {
    const ruleset = writtenRuleset(
      `${numbers('hp')}text: { fields.hp.name: Health, words.vigor: Vigor, words.vig: VIG }`,
      'display: { fields: { hp: { label: words.vigor, shortLabel: words.vig } } }',
    );
    const text = createText({ ruleset });
    expect([text.field('game:hp'), text.field('game:hp', { short: true })]).toEqual(['Vigor', 'VIG']);
  });

  it.each([
    ['visibility: primary', 'hidden: true', []],
    ['hidden: true', 'visibility: primary', ['#other-fields: hp']],
  ])('decide between { %s } and { %s }, whatever else homebrew hints', (first, second, shown) => {
    const hinting = (hint: string) => `display: { fields: { hp: { ${hint} } } }`;
    const file = `homebrew: { rules: { ${hinting('priority: 1')} } }`;
    expect(outline(viewOf(numbers('hp') + hinting(first), file, { extra: hinting(second) }))).toEqual(shown);
  });
});
