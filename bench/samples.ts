import { join } from 'node:path';
import { openPacks } from '../src/cli/open-packs.ts';
import { applyChanges, visitDocuments } from '../src/engine/index.ts';
import { blankCharacter, Player } from '../tests/support/player.ts';
import { projectRoot, sharedPath } from '../tests/support/shared.ts';

export const [starter] = openPacks([join(projectRoot, 'packs/starter')]);

/** One of the starter pack's ready-made characters. */
export const readyMade = (id: string) => starter.bundle.characters.find((character) => character.id === id);

/** A character made by the random start of the Fate Core pack in the shared material. */
export function fateCharacter() {
  const [{ ruleset }] = openPacks([sharedPath('ocf-0.1/packs/fate/core')]);
  const blank = { ...blankCharacter(ruleset), creating: true };
  const { action } = ruleset.creation.find(({ random }) => random);
  const { result } = new Player(ruleset, 1).play(blank, { action: { id: action } });
  const changes = result.proposedChanges.map(({ change }) => change);
  return { ruleset, character: applyChanges(ruleset, blank, changes).character };
}

/** The level 3 wizard with `count` copies in all: weapons, armor and gear, of which every tenth is equipped. */
export function hoarder(count: number) {
  const { content, contentTypes } = starter.ruleset;
  const carried = Object.values(content).filter(
    ({ type, id }) => contentTypes[type]?.carried && !/natural/.test(id),
  );
  const wizard = readyMade('wizard');
  const more = Array.from({ length: count - wizard.features.length - wizard.inventory.length }, (_, at) => {
    const { id, type } = carried[at % carried.length];
    return { id: `copy-${at}`, item: id, ...(at % 10 === 0 && /weapon/.test(type) && { equipped: true }) };
  });
  return { ...wizard, id: 'hoarder', inventory: [...wizard.inventory, ...more] };
}

/** The starter pack's items over again, under new IDs and with their text. */
function repetition({ rules, content, i18n }, round: number) {
  // Parsed formulas are cached by their text. Spaces make each round's its own, as if it were newly written.
  const spaces = round.toString(2).replaceAll('0', ' ').replaceAll('1', '\t');
  const formula = (text) => text + spaces;
  const items = visitDocuments({ rules, content }, { formula }).content;
  const ids = new Set(content.map(({ id }) => id));
  const text = Object.entries(i18n.en).flatMap(([key, message]) => {
    const id = key.split('.', 2).join('.');
    return ids.has(id) ? [[`${id}-${round}${key.slice(id.length)}`, message]] : [];
  });
  return { items: items.map((item) => ({ ...item, id: `${item.id}-${round}` })), text };
}

/** The JSON of the starter pack, grown to `count` items. */
export function grownRelease(count: number): string {
  const { release } = starter.bundle;
  const rounds = Math.ceil(count / release.content.length) - 1;
  const added = Array.from({ length: rounds }, (_, at) => repetition(release, at + 1));
  return JSON.stringify({
    ...release,
    content: [...release.content, ...added.flatMap(({ items }) => items)].slice(0, count),
    i18n: { en: { ...release.i18n.en, ...Object.fromEntries(added.flatMap(({ text }) => text)) } },
  });
}
