import { describe, expect, it } from 'vitest';
import { id, ready, release, seededDice, type Creature } from './creature.ts';

const slots = (caster: Creature) => [caster.value('uses.slot1.left'), caster.value('uses.slot2.left')];
const knowing = (spell: string) => ready('wizard').add(`spells.${spell}`, { id: 'learned' });
const learned = { entry: 'learned', source: undefined };
const spells =
  release.content?.flatMap((item) =>
    'type' in item && item.type === 'spell' ? item.id.split('.')[1] : [],
  ) ?? [];

describe('casting', () => {
  it('spends the lowest slot that serves, and none for a cantrip', () => {
    const wizard = ready('wizard');
    wizard.cast('fire-bolt', { faces: [10, 5] });
    wizard.cast('mage-armor');
    expect(slots(wizard)).toEqual([3, 2]);
    wizard.set('uses.slot1.left', 0).cast('shield');
    expect(slots(wizard)).toEqual([0, 1]);
  });

  it('is not offered without a slot, or in armor without training', () => {
    const spent = ready('wizard').set('uses.slot2.left', 0);
    expect([spent.lists('cast', 'spells.hold-person'), spent.lists('cast', 'spells.shield')]).toEqual([
      false,
      true,
    ]);
    expect(ready('wizard').add('armor.leather', { equipped: true }).lists('cast')).toBe(false);
  });

  it('at too many targets does nothing and costs nothing', () => {
    const cleric = ready('cleric');
    const targets = ['fighter', 'rogue', 'wizard', 'wolf'].map(ready);
    expect(cleric.cast('bless', { targets, slot: 'first' }).result).toBe('too-many-targets');
    expect([slots(cleric), targets.flatMap(({ applied }) => applied)]).toEqual([[4, 2], []]);
    cleric.cast('bless', { targets });
    expect([slots(cleric), targets.flatMap(({ applied }) => applied).length]).toEqual([[4, 1], 4]);
  });

  it.each(spells.filter((spell) => spell !== 'fireball'))(
    '%s can be cast at a target and at nobody',
    (spell) => {
      const dice = seededDice(spell.length);
      expect(knowing(spell).cast(spell, { ...learned, dice }).result).toBe('cast');
      expect(knowing(spell).cast(spell, { ...learned, dice, targets: [ready('orc')] }).result).toBe('cast');
    },
  );
});

describe('spells', () => {
  it('Bless adds 1d4 to attacks and saves but not to checks, and twice is once', () => {
    const cleric = ready('cleric');
    const fighter = ready('fighter').apply('spells.bless');
    cleric.cast('bless', { targets: [fighter] });
    expect(fighter.act('attack', { entry: 'longsword', faces: [10, 3, 4] }).totals).toEqual([18, 7]);
    expect(fighter.act('save', { params: { ability: 'con' }, faces: [10, 3] }).totals).toEqual([17]);
    expect(fighter.act('initiative', { faces: [10] }).totals).toEqual([12]);
    expect(cleric.act('save', { params: { ability: 'dex' }, faces: [10] }).totals).toEqual([10]);
  });

  it('Bane takes 1d4 from those who fail a Charisma save', () => {
    const [weak, strong] = [ready('goblin'), ready('goblin')];
    ready('cleric').cast('bane', { targets: [weak, strong], faces: [13, 14] });
    expect([weak.applied, strong.applied]).toEqual([['spells.bane'], []]);
    expect(weak.act('attack', { entry: 'scimitar', faces: [10, 3, 1] }).totals[0]).toBe(11);
  });

  it('Mage Armor and Shield raise a wizard from 13 to 16 to 21', () => {
    const wizard = ready('wizard');
    wizard.cast('mage-armor');
    expect(wizard.value('ac')).toBe(16);
    wizard.cast('shield');
    expect(wizard.value('ac')).toBe(21);
  });

  it("Hold Person paralyzes until the target saves against the caster's DC", () => {
    const orc = ready('orc');
    ready('wizard')
      .set('ability.int.score', 17)
      .cast('hold-person', { targets: [orc], faces: [13] });
    const saveAgain = (face: number) =>
      orc.act('spells.hold-person#break-free', { entry: orc.file.applied?.[0].id, faces: [face] });
    saveAgain(13);
    expect([orc.value('speed.walk'), orc.lists('attack')]).toEqual([0, false]);
    saveAgain(14);
    expect([orc.value('speed.walk'), orc.applied]).toEqual([30, []]);
  });

  it('Hold Person passes over what is not a humanoid', () => {
    const ogre = ready('ogre');
    expect(ready('cleric').cast('hold-person', { targets: [ogre] }).result).toBe('wrong-kind');
    expect(ogre.applied).toEqual([]);
  });

  it("the wand's Fireball is rolled once, and each target's own DC 15 save halves it", () => {
    const wizard = ready('wizard');
    const targets = [ready('ogre'), ready('ogre'), ready('ogre').apply('conditions.stunned')];
    wizard.cast('fireball', { entry: 'ember-wand', targets, faces: [1, 2, 3, 4, 5, 6, 3, 3, 15, 16, 20] });
    expect(targets.map(({ hp }) => hp)).toEqual([59 - 27, 59 - 13, 59 - 27]);
    expect([slots(wizard), wizard.file.inventory?.find((copy) => copy.id === 'ember-wand')?.state]).toEqual([
      [4, 2],
      { charges: 6 },
    ]);
  });

  it('an empty wand casts nothing', () => {
    const wizard = ready('wizard').change({
      type: 'setState',
      entry: 'ember-wand',
      key: 'charges',
      value: 0,
    });
    expect(wizard.lists('cast', 'spells.fireball')).toBe(false);
  });

  it.each([
    ['first', [5], 5 + 3 + 3],
    ['second', [5, 6], 11 + 3 + 4],
  ])("a life cleric's Cure Wounds from a %s level slot", (slot, faces, healed) => {
    const fighter = ready('fighter').hurt(27);
    ready('cleric').cast('cure-wounds', { targets: [fighter], slot, faces });
    expect(fighter.hp).toBe(1 + healed);
  });

  it('Cure Wounds does nothing for the undead', () => {
    const zombie = ready('zombie').hurt(10);
    const cure = (target) => ready('cleric').cast('cure-wounds', { targets: [target], faces: [5] }).result;
    expect([cure(zombie), cure(ready('ogre'))]).toEqual(['wrong-kind', 'cast']);
    expect(zombie.hp).toBe(12);
  });

  it('Sacred Flame does nothing on a save', () => {
    const ogre = ready('ogre');
    for (const save of [14, 13]) ready('cleric').cast('sacred-flame', { targets: [ogre], faces: [6, save] });
    expect(ogre.hp).toBe(53);
  });

  it('Magic Missile deals its darts round the targets, and Shield stops them', () => {
    const targets = [ready('ogre'), ready('ogre')];
    ready('wizard').cast('magic-missile', { targets, faces: [3] });
    const shielded = ready('wizard').apply('spells.shield');
    ready('wizard').cast('magic-missile', { targets: [shielded], faces: [3] });
    expect([...targets, shielded].map(({ hp }) => hp)).toEqual([59 - 8, 59 - 4, 17]);
  });

  it('Ray of Frost slows on a hit only', () => {
    const ogre = ready('ogre');
    ready('wizard').cast('ray-of-frost', { targets: [ogre], faces: [5] });
    expect(ogre.value('speed.walk')).toBe(40);
    ready('wizard').cast('ray-of-frost', { targets: [ogre], faces: [6, 4] });
    expect([ogre.value('speed.walk'), ogre.value('speed.fly'), ogre.hp]).toEqual([30, 0, 55]);
  });

  it('Guiding Bolt gives advantage to the next attack only', () => {
    const targets = [ready('ogre')];
    ready('cleric').cast('guiding-bolt', { targets, faces: [10, 1, 1, 1, 1] });
    const fighter = ready('fighter');
    expect(fighter.act('attack', { entry: 'longsword', targets, faces: [2, 3] }).totals).toEqual([8]);
    expect(fighter.edge('attack', { entry: 'longsword', targets })).toBe('straight');
  });

  it('Guidance adds 1d4 to one check', () => {
    const fighter = ready('fighter').apply('spells.guidance');
    expect(fighter.act('check', { params: { of: 'skill.athletics' }, faces: [10, 4] }).totals).toEqual([19]);
    expect(fighter.applied).toEqual([]);
  });

  it('Invisibility ends with the attack that it helps', () => {
    const fighter = ready('fighter').apply('spells.invisibility');
    expect(fighter.act('attack', { entry: 'longsword', faces: [4, 12, 1] }).totals[0]).toBe(17);
    expect(fighter.applied).toEqual([]);
  });

  it('False Life gives temporary hit points, which do not add up', () => {
    const wizard = knowing('false-life');
    wizard.cast('false-life', { ...learned, slot: 'second', faces: [2] });
    wizard.cast('false-life', { ...learned, faces: [4] });
    expect([wizard.value('hp.temp'), wizard.hp]).toEqual([2 + 4 + 5, 17]);
  });

  it('Lesser Restoration ends one of its conditions and no other', () => {
    const fighter = ready('fighter')
      .apply('conditions.prone')
      .apply('conditions.poisoned')
      .apply('conditions.blinded');
    ready('cleric').cast('lesser-restoration', { targets: [fighter] });
    expect(fighter.applied).toEqual(['conditions.prone', 'conditions.blinded']);
  });

  it('Spiritual Weapon strikes again without a slot', () => {
    const cleric = ready('cleric');
    const targets = [ready('ogre')];
    cleric.cast('spiritual-weapon', { targets, faces: [10, 4] });
    cleric.act('spells.spiritual-weapon#swing', {
      entry: cleric.file.applied?.[0].id,
      targets,
      faces: [10, 2],
    });
    expect([targets[0].hp, slots(cleric)]).toEqual([59 - 7 - 5, [4, 1]]);
  });

  it('Turn Undead asks only the undead to save', () => {
    const targets = ['orc', 'zombie', 'skeleton'].map(ready);
    ready('cleric').act('features.turn-undead#use', {
      entry: 'class',
      source: 'features.turn-undead',
      targets,
      faces: [12, 14],
    });
    expect(targets.map(({ applied }) => applied)).toEqual([[], ['markers.turned'], []]);
  });
});

describe('concentration', () => {
  function concentrating() {
    const cleric = ready('cleric');
    cleric.cast('bless', { targets: [ready('fighter')] });
    return cleric;
  }

  it('holds one spell at a time', () => {
    const cleric = concentrating();
    cleric.cast('shield-of-faith', { targets: [ready('fighter')] });
    expect(cleric.file.applied).toMatchObject([{ state: { spell: id('spells.shield-of-faith') } }]);
  });

  it.each([
    [4, 7],
    [25, 9],
  ])('after %i damage is kept on a %i or more, with Constitution +3', (damage, face) => {
    const after = (rolled: number) =>
      concentrating().hurt(damage).accept('keep-concentration', [rolled]).applied;
    expect([after(face - 1), after(face)]).toEqual([[], ['markers.concentrating']]);
  });

  it('is lost without a save when the caster is incapacitated', () => {
    expect(concentrating().apply('conditions.stunned').accept('lose-concentration').applied).toEqual([
      'conditions.stunned',
    ]);
  });

  it('asks no save of one who is not concentrating', () => {
    expect(ready('cleric').hurt(4).offers).toEqual([]);
  });
});
