import { join } from 'node:path';
import { loadRuleset } from '../../src/engine/index.ts';
import { readPackFolder } from '../support/packs.ts';
import { blankCharacter } from '../support/player.ts';
import { projectRoot } from '../support/shared.ts';

export const release = readPackFolder(join(projectRoot, 'tests/packs/test-skirmish'));
export const { ruleset } = loadRuleset([release]);

/** An ID of the test pack, qualified. */
export const own = (id: string) => `test-skirmish:${id}`;

export const hero = blankCharacter(ruleset, 'hero');
