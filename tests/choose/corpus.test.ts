import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { parseChoose, printChoose, selectFrom } from '../../src/choose/index.ts';
import { readChooseFolder } from '../conformance/choose-case.ts';
import { catalogOf } from '../conformance/choose-catalog.ts';
import { hasShared, sharedPath } from '../support/shared.ts';

const tokensIn = (file: string) =>
  readFileSync(sharedPath('choose', file), 'utf8')
    .split(/\r?\n/)
    .slice(1)
    .filter(Boolean)
    .map((row) => row.split('\t')[0]);

describe.skipIf(!hasShared)("the tokens of PCGen's data", () => {
  it('all parse', () => {
    const tokens = tokensIn('tokens.tsv');
    expect(tokens).toHaveLength(1951);
    expect(tokens.filter((token) => !parseChoose(token).ok)).toEqual([]);
  });

  it('print as text that parses to the same tree and prints the same again', () => {
    for (const token of tokensIn('tokens.tsv')) {
      const { choose } = parseChoose(token);
      const again = parseChoose(printChoose(choose));
      expect(again, token).toEqual({ ok: true, choose });
      expect(printChoose(again.choose), token).toBe(printChoose(choose));
    }
  });

  it('all select, but for one range of a million numbers', () => {
    const { data, characters } = readChooseFolder(sharedPath('choose'));
    const catalog = catalogOf(data, characters.wizardRogue);
    const errorsOf = (token: string) => selectFrom(catalog, parseChoose(token).choose).errors ?? [];
    expect(tokensIn('tokens.tsv').flatMap(errorsOf)).toEqual([
      { message: expect.stringContaining('over the limit') },
    ]);
  });

  it('leave out the malformed one, which is refused with the subtoken that it meant', () => {
    expect(tokensIn('tokens-malformed.tsv').map((token) => parseChoose(token))).toMatchObject([
      { ok: false, errors: [{ column: 8, suggestion: 'SCHOOLS' }] },
    ]);
  });
});
