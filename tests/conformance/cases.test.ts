import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { schemaErrors } from '../support/official-schemas.ts';
import { hasShared, projectRoot, sharedPath } from '../support/shared.ts';
import { findCases } from './cases.ts';

const outputSchema = (call) =>
  `engine/${call.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}.schema.json#/$defs/output`;

function runEach(root) {
  const cases = findCases(root);
  it('has cases', () => expect(cases).not.toEqual([]));
  it.each(cases.map((test) => [`${test.area}/${test.name}`, test]))('%s', (_, test) => {
    const { calls, differences } = test.run();
    expect(differences).toEqual([]);
    for (const { call, output } of calls.filter(({ call }) => hasShared && call !== 'formula')) {
      expect(schemaErrors(outputSchema(call), output)).toEqual([]);
    }
  });
}

describe('our own cases', () => runEach(join(projectRoot, 'tests')));
describe.skipIf(!hasShared)('the official cases', () => runEach(sharedPath('ocf-0.1')));
describe.skipIf(!hasShared)('the CHOOSE cases', () => runEach(sharedPath('choose')));
