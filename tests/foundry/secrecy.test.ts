import { describe, expect, it } from 'vitest';
import { healthWord, sightFor } from '../../src/foundry/core/secrecy/rules.ts';

const DISCLOSURES = ['values', 'health', 'conditions', 'name', 'nothing'];

/** What may be seen, as words. */
function seen(standing) {
  const sight = sightFor({
    ownership: 'none',
    concealed: false,
    secret: false,
    named: true,
    disclosure: 'conditions',
    ...standing,
  });
  return Object.keys(sight)
    .filter((key) => sight[key])
    .join(' ');
}

describe('secrecy', () => {
  it.each(DISCLOSURES)(
    'hides nothing from a GM, an owner or an observer when the setting is %s',
    (disclosure) => {
      expect(seen({ ownership: 'gm', disclosure, concealed: true, secret: true })).toBe(
        'token name conditions values sheet',
      );
      expect(seen({ ownership: 'observer', disclosure, secret: true, named: false })).toBe(
        'token name conditions values sheet',
      );
    },
  );

  it("does not give away where an observer's hidden token is", () => {
    expect(seen({ ownership: 'observer', concealed: true })).toBe('name conditions values sheet');
  });

  it.each([
    ['values', 'token name conditions values'],
    ['health', 'token name conditions healthWords'],
    ['conditions', 'token name conditions'],
    ['name', 'token name'],
    ['nothing', ''],
  ])('shows others what the setting %s allows, and never the sheet', (disclosure, expected) => {
    expect(seen({ disclosure })).toBe(expected);
  });

  it.each(DISCLOSURES)(
    'shows others nothing of a secret, hidden or unseen token when the setting is %s',
    (disclosure) => {
      for (const ownership of ['none', 'limited']) {
        expect(seen({ ownership, disclosure, secret: true })).toBe('');
        expect(seen({ ownership, disclosure, concealed: true })).toBe('');
      }
    },
  );

  it('keeps a name that the token does not show, but for a user who has it in their actor list', () => {
    expect(seen({ named: false })).toBe('token conditions');
    expect(seen({ named: false, ownership: 'limited' })).toBe('token name conditions');
  });
});

it.each([
  [1, false, 'unhurt'],
  [0.51, false, 'hurt'],
  [0.5, false, 'bloodied'],
  [0, false, 'down'],
  [undefined, true, 'down'],
  [undefined, false, undefined],
])('health with %s left (out: %s) reads as %s', (fraction, isOut, word) => {
  expect(healthWord({ fraction, isOut })).toBe(word);
});
