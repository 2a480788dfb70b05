import { describe, expect, it } from 'vitest';
import { id, ready, type Creature } from './creature.ts';

const equipped = { equipped: true };
const takeOff = (creature: Creature, entry: string) =>
  creature.change({ type: 'equip', entry, equipped: false });

function fighterWith(style: string) {
  const path = { entry: 'class', choice: ['style'] };
  return ready('fighter').change(
    { type: 'unchoose', path },
    { type: 'choose', path, option: id(`fighting-styles.${style}`) },
  );
}

describe('a weapon attack', () => {
  it.each([
    ['misses one below the AC', [5], 'miss', 0],
    ['hits at the AC', [6, 4], 'hit', 4 + 3],
    ['doubles the dice but not the modifier on a 20', [20, 4, 5], 'critical', 4 + 5 + 3],
    ['is critical on a 19 for a champion', [19, 1, 1], 'critical', 1 + 1 + 3],
  ])('%s', (_, faces, result, damage) => {
    const ogre = ready('ogre');
    expect(ready('fighter').act('attack', { entry: 'longsword', targets: [ogre], faces }).result).toBe(
      result,
    );
    expect(ogre.hp).toBe(59 - damage);
  });

  it('misses on a 1 whatever the total', () => {
    const play = { entry: 'longsword', targets: [ready('zombie')], situational: { bonus: 10 }, faces: [1] };
    expect(ready('fighter').act('attack', play)).toEqual({ result: 'fumble', totals: [16] });
  });

  it('rolls damage too when nothing is targeted', () => {
    expect(ready('fighter').act('attack', { entry: 'longsword', faces: [2, 6] })).toEqual({
      result: 'rolled',
      totals: [7, 9],
    });
  });

  it.each([
    ['half', 12],
    ['three-quarters', 15],
  ])('needs a %s-covered goblin to be hit with a %i', (cover, face) => {
    const attack = (faces: number[]) =>
      ready('fighter').act('attack', {
        entry: 'longsword',
        targets: [ready('goblin')],
        situational: { cover },
        faces,
      }).result;
    expect([attack([face - 1]), attack([face, 1])]).toEqual(['miss', 'hit']);
  });

  it('uses the larger die of a versatile weapon in both hands', () => {
    const fighter = ready('fighter').change({
      type: 'setState',
      entry: 'longsword',
      key: 'bothHands',
      value: true,
    });
    expect(fighter.act('attack', { entry: 'longsword', faces: [10, 10] }).totals).toEqual([15, 13]);
  });

  it('adds no proficiency bonus without training', () => {
    const wizard = ready('wizard').add('weapons.maul', equipped);
    expect(wizard.act('attack', { entry: 'maul', faces: [10, 3, 3] }).totals).toEqual([9, 5]);
  });

  it('adds 1 to the attack and the damage of a +1 weapon, and of no other', () => {
    const rogue = ready('rogue');
    expect(rogue.act('attack', { entry: 'shortsword', faces: [10, 3] }).totals).toEqual([16, 7]);
    expect(rogue.act('attack', { entry: 'dagger', faces: [10, 3] }).totals).toEqual([15, 6]);
  });

  it('adds no modifier to off-hand damage', () => {
    const play = { entry: 'dagger', situational: { offHand: true }, faces: [10, 3] };
    expect(ready('rogue').act('attack', play).totals).toEqual([15, 3]);
  });

  it('spends ammunition, hit or miss', () => {
    const rogue = ready('rogue');
    rogue.act('attack', { entry: 'shortbow', targets: [ready('goblin')], faces: [2] });
    expect(rogue.file.inventory?.find((copy) => copy.id === 'arrows')?.quantity).toBe(19);
  });

  it('is ranged when the weapon is thrown', () => {
    const play = {
      entry: 'javelin',
      targets: [ready('goblin').apply('conditions.prone')],
      situational: { thrown: true },
    };
    expect(ready('orc').edge('attack', play)).toBe('disadvantage');
  });

  it('has disadvantage with a heavy weapon in small hands, or in armor without training', () => {
    expect(ready('goblin').add('weapons.maul', equipped).edge('attack', { entry: 'maul' })).toBe(
      'disadvantage',
    );
    expect(ready('wizard').add('armor.leather', equipped).edge('attack', { entry: 'dagger' })).toBe(
      'disadvantage',
    );
  });

  it('restrains with a net', () => {
    const goblin = ready('goblin');
    ready('fighter')
      .add('weapons.net', equipped)
      .act('attack', { entry: 'net', targets: [goblin], faces: [15] });
    expect([goblin.hp, goblin.applied]).toEqual([7, ['conditions.restrained']]);
  });

  it('deals 1 + Strength unarmed', () => {
    const play = { entry: 'ancestry', source: 'natural-weapons.unarmed-strike', faces: [10] };
    expect(ready('fighter').act('natural-attack', play).totals).toEqual([15, 4]);
  });
});

describe('features', () => {
  it('Sneak Attack adds 2d6 at level 3, doubled by a critical hit', () => {
    const play = { entry: 'dagger', situational: { sneakAttack: true }, faces: [20, 2, 2, 3, 3, 3, 3] };
    expect(ready('rogue').act('attack', play).totals[1]).toBe(4 + 3 + 12);
  });

  it('a halfling rerolls a 1', () => {
    expect(ready('rogue').act('initiative', { faces: [1, 12] }).totals).toEqual([15]);
  });

  it('Archery adds 2 to ranged attacks, and Dueling 2 to one-handed damage', () => {
    expect(fighterWith('archery').act('attack', { entry: 'light-crossbow', faces: [10, 4] }).totals).toEqual([
      16, 6,
    ]);
    expect(fighterWith('dueling').act('attack', { entry: 'longsword', faces: [10, 4] }).totals).toEqual([
      15, 9,
    ]);
    expect(fighterWith('dueling').act('attack', { entry: 'light-crossbow', faces: [10, 4] }).totals).toEqual([
      14, 6,
    ]);
  });

  it('Great Weapon Fighting rerolls low damage dice once', () => {
    const fighter = fighterWith('great-weapon').add('weapons.greatsword', equipped);
    expect(fighter.act('attack', { entry: 'greatsword', faces: [10, 2, 5, 1] }).totals[1]).toBe(1 + 5 + 3);
  });

  it('Two-Weapon Fighting keeps the modifier on off-hand damage', () => {
    const fighter = fighterWith('two-weapon').add('weapons.handaxe', equipped);
    expect(
      fighter.act('attack', { entry: 'handaxe', situational: { offHand: true }, faces: [10, 3] }).totals[1],
    ).toBe(6);
  });

  it('an ally next to the target gives a kobold advantage and a hobgoblin 2d6', () => {
    const situational = { allyNearTarget: true };
    expect(ready('kobold').edge('attack', { entry: 'dagger', situational })).toBe('advantage');
    expect(
      ready('hobgoblin').act('attack', { entry: 'longsword', situational, faces: [10, 4, 5, 6] }).totals[1],
    ).toBe(16);
  });

  it.each([
    [5, ['conditions.prone']],
    [6, []],
  ])("a wolf's bite is followed by the target's DC 11 save: a fighter rolls %i", (face, applied) => {
    const fighter = ready('fighter');
    ready('wolf').act('natural-attack', {
      entry: 'tripping-bite',
      targets: [fighter],
      faces: [15, 1, 1, face],
    });
    expect([fighter.hp, fighter.applied]).toEqual([24, applied]);
  });

  it("a ghoul's claws paralyze a human and spare an elf", () => {
    const [human, elf] = [ready('fighter'), ready('wizard')];
    ready('ghoul').act('natural-attack', { entry: 'numbing-claws', targets: [human], faces: [15, 1, 1, 2] });
    ready('ghoul').act('natural-attack', { entry: 'numbing-claws', targets: [elf], faces: [15, 1, 1] });
    expect([human.applied, elf.applied]).toEqual([['conditions.paralyzed'], []]);
  });

  it("a dwarf saves against a spider's poison with advantage, and resists the half that is left", () => {
    const dwarf = ready('cleric');
    ready('giant-spider').act('natural-attack', {
      entry: 'venomous-bite',
      targets: [dwarf],
      faces: [15, 1, 2, 18, 7, 7],
    });
    expect(dwarf.hp).toBe(30 - 4 - 3);
  });
});

describe('Armor Class', () => {
  it.each([
    ['studded-leather', 12 + 3],
    ['half-plate', 15 + 2],
    ['plate', 18],
  ])('in %s with Dexterity 17 is %i', (armor, expected) => {
    expect(takeOff(ready('rogue'), 'leather').add(`armor.${armor}`, equipped).value('ac')).toBe(expected);
  });

  it('rises by 1 in +1 armor', () => {
    const rogue = ready('rogue').change({
      type: 'applyTemplate',
      entry: 'leather',
      template: id('templates.plus-one-armor'),
    });
    expect(rogue.value('ac')).toBe(15);
  });

  it('takes the better of natural armor and Mage Armor, and offers the other', () => {
    const wolf = ready('wolf').apply('spells.mage-armor');
    expect(wolf.value('ac')).toBe(15);
    expect(wolf.sheet.competing.map(({ options }) => options.map(({ value }) => value))).toEqual([[13, 15]]);
  });

  it('gains nothing from Mage Armor over worn armor', () => {
    expect(ready('goblin').apply('spells.mage-armor').value('ac')).toBe(15);
  });

  it('from heavy armor costs the weak 10 feet, unless they are dwarves', () => {
    const inPlate = (name: string) =>
      takeOff(ready(name).set('ability.str.score', 10), 'chain-mail').add('armor.plate', equipped);
    expect([inPlate('fighter').value('speed.walk'), inPlate('cleric').value('speed.walk')]).toEqual([20, 25]);
  });

  it('from chain mail hinders Stealth', () => {
    expect(ready('fighter').edge('check', { params: { of: 'skill.stealth' } })).toBe('disadvantage');
  });

  it('from two suits at once breaks a rule', () => {
    expect(ready('fighter').add('armor.plate', equipped).sheet.issues).toMatchObject([
      { id: id('one-suit') },
    ]);
  });
});
