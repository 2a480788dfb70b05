import { describe, expect, it } from 'vitest';
import { runCommand } from '../support/command.ts';
import { projectRoot } from '../support/shared.ts';

const MARRIN = ['--character', 'packs/guildhall/characters/marrin.yaml'];
const choose = (token: string, ...more: string[]) =>
  runCommand(projectRoot, ['choose', token, '--pack', 'packs/guildhall', ...more]);

describe('the choose command', () => {
  it("lists a character's options by ID and name", () => {
    expect(choose('CHOOSE:FEAT|UNIQUE[TYPE=Fighter]', ...MARRIN)).toEqual({
      status: 0,
      stdout:
        'ocf-sheets-guildhall:feats.follow-through\tFollow Through\n' +
        'ocf-sheets-guildhall:feats.weapon-mastery\tWeapon Mastery\n',
      stderr: '',
    });
  });

  it('prints JSON on request, takes display names, and warns without failing', () => {
    const { status, stdout, stderr } = choose('CHOOSE:NUMCHOICES=2|SKILL|Pick Locks|Swimm', '--json');
    expect({ status, stderr }).toEqual({ status: 0, stderr: expect.stringMatching(/^warning: .*Swim\?/) });
    expect(JSON.parse(stdout)).toMatchObject({
      options: [{ kind: 'SKILL', id: 'ocf-sheets-guildhall:skill.locks.ranks' }],
      numChoices: 2,
    });
  });

  it('converts from 5.x first on request', () => {
    expect(choose('CHOOSE:FEAT=Knack', '--from-5x', ...MARRIN)).toEqual({
      status: 0,
      stdout: 'ocf-sheets-guildhall:skill.heal.ranks\tHeal\n',
      stderr: 'As 6.0: CHOOSE:SKILL|FEAT=Knack\n',
    });
  });

  it('exits with 1 and marks the column of an error', () => {
    const { status, stdout, stderr } = choose('CHOOSE:FEAT|UNIQE[TYPE=Fighter]');
    expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
    expect(stderr.split('\n')).toEqual([
      expect.stringMatching(/^error: Column 13: .*Did you mean UNIQUE\?$/),
      '  CHOOSE:FEAT|UNIQE[TYPE=Fighter]',
      '              ^',
      '',
    ]);
  });
});
