import { describe, expect, it } from 'vitest';
import { checkRelease, loadRuleset } from '../../src/engine/index.ts';

const release = (manifest, rules = {}) => ({
  manifest: {
    id: 'game',
    version: '1.0.0',
    specVersion: '0.1.0',
    license: 'MIT',
    defaultLanguage: 'en',
    ...manifest,
  },
  rules,
  content: [],
});

// The case format compares these errors by code alone, but an app's messages read their data by name.
describe('an error has the data that the standard text names', () => {
  it('for a newer spec', () => {
    expect(loadRuleset([release({ specVersion: '9.0.0' })]).errors).toMatchObject([
      { code: 'spec-version-unsupported', data: { pack: 'game', required: '9.0.0' } },
    ]);
  });

  it('for an unknown function', () => {
    const fields = { luck: { type: 'integer', formula: 'sqrt(4)' } };
    expect(loadRuleset([release({}, { fields })]).errors).toMatchObject([
      { code: 'formula-error', data: { cause: 'unknown-function', function: 'sqrt' } },
    ]);
  });

  it('for a release that keeps its version and drops an input', () => {
    const previous = release({}, { fields: { luck: { type: 'integer', input: true } } });
    expect(checkRelease(previous, release({})).errors).toMatchObject([
      { code: 'version-not-increased', data: { pack: 'game', previous: '1.0.0' } },
      { code: 'missing-upgrade-script', data: { previous: '1.0.0' } },
    ]);
  });
});
