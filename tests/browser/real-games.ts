import { applyChanges, loadRuleset, startAction } from '../../src/engine/index.ts';
import { readPackFolder } from '../support/packs.ts';
import { blankCharacter, seededDice } from '../support/player.ts';
import { sharedPath } from '../support/shared.ts';
import { characterFile } from './table.ts';

export const FATE = sharedPath('ocf-0.1/packs/fate/core');

/** An ID of Fate Core's. */
export const fate = (id) => `fate-core:${id}`;

/** A legal Fate Core character, Great at Fight and Good at Athletics. */
export function fateCharacter(name, highConcept) {
  const { ruleset } = loadRuleset([readPackFolder(FATE)]);
  const blank = { ...blankCharacter(ruleset, name.toLowerCase()), creating: true };
  const skills = 'fight athletics physique notice will provoke stealth shoot lore rapport'.split(' ');
  const amounts = Object.fromEntries(
    skills.map((skill, at) => [fate(`skills.${skill}`), [4, 3, 3, 2, 2, 2, 1, 1, 1, 1][at]]),
  );
  const input = {
    action: { id: fate('create-character') },
    params: { name, highConcept, trouble: 'Owes the wrong people' },
    answers: [{ amounts }, { option: '#done' }],
  };
  const { proposedChanges } = startAction(ruleset, blank, input, seededDice(1));
  return applyChanges(
    ruleset,
    blank,
    proposedChanges.map(({ change }) => change),
  ).character;
}

const example = (name) => characterFile(sharedPath(`ocf-0.1/examples/characters/${name}.yaml`));

/** A table's options for each real pack, with one character. */
export const REAL_GAMES = {
  'Fate Core': () => ({
    packs: [FATE],
    characters: [fateCharacter('Mara', 'Disgraced knight of the coast')],
  }),
  'Forged in the Dark': () => ({
    packs: [sharedPath('ocf-0.1/packs/fitd/scoundrel')],
    characters: [example('fitd-vex')],
  }),
  'Mörk Borg': () => ({
    packs: [sharedPath('ocf-0.1/packs/mork-borg/core')],
    characters: [example('mork-borg-agnes')],
  }),
};
