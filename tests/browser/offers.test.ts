import { expect, test } from 'vitest';
import { hasShared, sharedPath } from '../support/shared.ts';
import { characterFile, openTable, starter, textOf } from './table.ts';

const run = (seat, offer) =>
  seat.tray.locator('.ocf-offer', { hasText: offer }).getByRole('button', { name: 'Run' }).click();

test('a hero who drops to 0 hit points is offered death saves', async () => {
  const table = await openTable();
  const [gm, player] = [await table.seat(), await table.seat('player1')];
  await gm.change(0, { type: 'adjust', field: starter('hp.current'), by: -28, tags: ['damage.fire'] });
  await player.loadDice([20, 20]);
  await run(player, 'Fall unconscious');
  await expect.poll(() => gm.applied(0)).toContain('conditions.unconscious');
  await run(player, 'Death save');
  // A natural 20 gives back 1 hit point.
  await expect.poll(() => gm.value(0, 'hp.current')).toBe(1);
  await expect.poll(textOf(player.tray)).not.toMatch(/death sav/i);
});

test('a level-up is offered once the experience is there', async () => {
  const fighter = characterFile('fighter');
  fighter.features[1].state.level = 2;
  delete fighter.features[1].choices.subclass;
  Object.assign(fighter.values, {
    [starter('xp.earned')]: 899,
    [starter('hp.current')]: 20,
    [starter('uses.hitDice.left')]: 2,
  });
  const player = await (await openTable({ characters: [fighter] })).seat('player1');
  expect(await textOf(await player.sheet(0))()).not.toMatch(/Level up Run/);
  await player.closeWindows();
  await player.change(0, { type: 'adjust', field: starter('xp.earned'), by: 1 });
  await run(player, 'Level up');
  await player.answerUntil(async () => (await player.cards.count()) > 0);
  await expect.poll(() => player.value(0, 'level')).toBe(3);
});

test.skipIf(!hasShared)('a player who makes a companion names no other owner, as only a GM may', async () => {
  const grub = characterFile(sharedPath('ocf-0.1/examples/characters/mork-borg-grub.yaml'));
  delete grub.links;
  const table = await openTable({ packs: [sharedPath('ocf-0.1/packs/mork-borg/core')], characters: [grub] });
  const [gm, player] = [await table.seat(), await table.seat('player1')];
  await gm.run(() => tokens[0].actor.update({ ownership: { default: 3 } }).then(() => null));
  await player.page.waitForFunction(() => tokens[0].actor.isOwner);
  // The preview table's server lets no player make an actor, so this stops just before it is asked.
  await player.run(() => {
    game.user.can = () => true;
    Hooks.once('preCreateActor', (actor) => ((window.owners = actor.ownership), false));
  });
  await (await player.sheet(0)).locator('[data-do="takeOffer"]').click();
  await expect.poll(() => player.run(() => window.owners)).toEqual({ default: 0, userPlayer000001: 3 });
});

test.skipIf(!hasShared)("an offer to make a companion gives an actor in the owner's link slot", async () => {
  const grub = characterFile(sharedPath('ocf-0.1/examples/characters/mork-borg-grub.yaml'));
  delete grub.links;
  const gm = await (
    await openTable({ packs: [sharedPath('ocf-0.1/packs/mork-borg/core')], characters: [grub] })
  ).seat();
  const sheet = await gm.sheet(0);
  await sheet.locator('[data-do="takeOffer"]').click();
  await expect
    .poll(async () => Object.keys((await gm.file(0)).links ?? {}))
    .toEqual(['mork-borg-core:hound']);
  const hound = () =>
    gm.run(() => api.exportCharacter(game.actors.find((actor) => actor !== tokens[0].actor)));
  expect((await gm.file(0)).links['mork-borg-core:hound']).toBe((await hound()).id);
  await expect.poll(async () => (await hound()).creating).toBeFalsy();
  const token = await gm.run(() => game.actors.contents.at(-1).toObject().prototypeToken);
  expect(token).toMatchObject({ actorLink: true, disposition: 1, sight: { enabled: true } });
  await expect.poll(() => sheet.locator('[data-do="takeOffer"]').count()).toBe(0);
});
