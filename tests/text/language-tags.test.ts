import { expect, it } from 'vitest';
import { checkText } from '../../src/text/checks.ts';
import { writtenPack, writtenRuleset } from '../support/written-pack.ts';

it('refuses a translation whose language is not a BCP 47 tag', () => {
  const yaml = 'text: { pack.name: Game }\ni18n: { pt-BR: { pack.name: Jogo }, pt_BR: { pack.name: Jogo } }';
  expect(checkText(writtenPack(yaml), writtenRuleset(yaml))).toEqual([
    { severity: 'error', path: '/i18n/pt_BR', message: expect.stringContaining('not a language tag') },
  ]);
});
