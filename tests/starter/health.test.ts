import { describe, expect, it } from 'vitest';
import { id, ready, type Creature } from './creature.ts';

const marks = (hero: Creature) => [hero.value('death.successes'), hero.value('death.failures')];
const fallen = () => ready('fighter').hurt(28).accept('fall');

describe('damage', () => {
  it('takes temporary hit points first', () => {
    const goblin = ready('goblin').set('hp.temp', 3).hurt(5);
    expect([goblin.value('hp.temp'), goblin.hp]).toEqual([0, 5]);
  });

  it('is halved by resistance, rounding down, doubled by vulnerability and stopped by immunity', () => {
    expect(ready('goblin').set('defenses.resistant', ['damage.slashing']).hurt(7, 'damage.slashing').hp).toBe(
      4,
    );
    expect(ready('skeleton').hurt(4, 'damage.bludgeoning').hp).toBe(5);
    expect(ready('skeleton').hurt(9, 'damage.poison').hp).toBe(13);
  });

  it('to a gargoyle is halved from a plain weapon, but not from a magic one or a spell', () => {
    const gargoyle = ready('gargoyle');
    const targets = [gargoyle];
    ready('fighter').act('attack', { entry: 'longsword', targets, faces: [15, 6] });
    ready('rogue').act('attack', { entry: 'shortsword', targets, faces: [15, 6] });
    ready('wizard').cast('fire-bolt', { targets, faces: [15, 7] });
    expect(gargoyle.hp).toBe(52 - 4 - 10 - 7);
  });

  it('that drops a zombie lets it save at DC 5 + the damage, unless it is radiant', () => {
    const endure = (face: number) =>
      ready('zombie').set('hp.current', 4).hurt(8).accept('traits.undead-fortitude#endure', [face]).hp;
    expect([endure(9), endure(10)]).toEqual([0, 1]);
    expect(ready('zombie').hurt(22, 'damage.radiant').offers).toEqual([]);
  });
});

describe('at 0 hit points', () => {
  it('a hero falls unconscious and owes death saves, and a monster owes nothing', () => {
    expect([fallen().applied, fallen().offers]).toEqual([['conditions.unconscious'], ['death-save']]);
    expect(ready('goblin').hurt(7).offers).toEqual([]);
  });

  it.each([
    [10, [1, 0]],
    [9, [0, 1]],
    [1, [0, 2]],
  ])('a death save of %i marks %j', (face, expected) => {
    expect(marks(fallen().accept('death-save', [face]))).toEqual(expected);
  });

  it('a 20 brings the hero round with 1 hit point', () => {
    const hero = fallen().accept('death-save', [5]).accept('death-save', [20]);
    expect([hero.hp, marks(hero), hero.applied, hero.offers]).toEqual([1, [0, 0], [], []]);
  });

  it('three successes make the hero stable', () => {
    const hero = [12, 3, 12, 12].reduce((it, face) => it.accept('death-save', [face]), fallen());
    expect([hero.value('death.stable'), marks(hero), hero.offers]).toEqual([true, [0, 0], []]);
  });

  it('three failures kill, and the dead can neither rest nor be healed', () => {
    const hero = fallen().accept('death-save', [1]).accept('death-save', [1]);
    ready('cleric').cast('cure-wounds', { targets: [hero], faces: [5] });
    expect([hero.value('death.dead'), hero.hp, hero.offers, hero.lists('long-rest')]).toEqual([
      true,
      0,
      [],
      false,
    ]);
  });

  it('a wound is a failure, a critical hit two, and either ends being stable', () => {
    expect(marks(fallen().hurt(3).accept('hurt-while-down'))).toEqual([0, 1]);
    const stable = fallen().set('death.stable', true).hurt(3, 'critical').accept('hurt-while-down');
    expect([marks(stable), stable.value('death.stable')]).toEqual([[0, 2], false]);
  });

  it('leftover damage that reaches the maximum kills outright', () => {
    expect(ready('fighter').hurt(28 + 27).offers).not.toContain('massive-damage');
    expect(
      ready('fighter')
        .hurt(28 + 28)
        .accept('massive-damage')
        .value('death.dead'),
    ).toBe(true);
  });

  it('healing clears the marks and wakes the hero', () => {
    const hero = fallen().accept('death-save', [4]);
    hero.change({ type: 'adjust', field: id('hp.current'), by: 5 }).accept('come-round');
    expect([marks(hero), hero.applied, hero.offers]).toEqual([[0, 0], [], []]);
  });

  it('Spare the Dying makes the hero stable', () => {
    const hero = fallen().accept('death-save', [4]);
    ready('cleric').cast('spare-the-dying', { targets: [hero] });
    expect([hero.value('death.stable'), marks(hero), hero.offers]).toEqual([true, [0, 0], []]);
  });
});

describe('recovery', () => {
  it('Second Wind heals 1d10 + level, once between rests', () => {
    const fighter = ready('fighter').hurt(20);
    const action = 'features.second-wind#use';
    fighter.act(action, { entry: 'class', source: 'features.second-wind', faces: [6] });
    expect([fighter.hp, fighter.lists(action)]).toEqual([17, false]);
    fighter.act('short-rest');
    expect(fighter.lists(action)).toBe(true);
  });

  it('a potion heals 2d4 + 2 and is used up', () => {
    const fighter = ready('fighter').hurt(20);
    fighter.act('gear.healing-potion#drink', { entry: 'healing-potion', faces: [2, 3] });
    expect([fighter.hp, fighter.lists('gear.healing-potion#drink')]).toEqual([15, false]);
  });

  it('a short rest spends the hit dice that are left, adds Constitution to each, and restores no slots', () => {
    const cleric = ready('cleric').hurt(25).set('uses.hitDice.left', 2).set('uses.slot1.left', 0);
    cleric.act('short-rest', { params: { hitDice: 3 }, faces: [4, 7] });
    expect([cleric.hp, cleric.value('uses.hitDice.left'), cleric.value('uses.slot1.left')]).toEqual([
      22, 0, 0,
    ]);
  });

  it('a long rest restores hit points, slots and half the hit dice, and ends temporary hit points', () => {
    const wizard = ready('wizard')
      .hurt(9)
      .set('hp.temp', 4)
      .set('uses.hitDice.left', 0)
      .set('uses.slot2.left', 0);
    wizard.act('long-rest');
    const fields = ['hp.current', 'hp.temp', 'uses.hitDice.left', 'uses.slot2.left'];
    expect(fields.map((field) => wizard.value(field))).toEqual([17, 0, 1, 2]);
  });

  it('a long rest removes one level of exhaustion before it fills the hit points', () => {
    const worn = ready('fighter').apply('conditions.exhaustion', { level: 4 }).accept('lower-hit-points');
    const tired = ready('fighter').apply('conditions.exhaustion');
    worn.act('long-rest');
    tired.act('long-rest');
    expect([worn.file.applied?.[0].state, worn.hp, tired.applied]).toEqual([{ level: 3 }, 28, []]);
  });

  it('Arcane Recovery at level 3 brings back two level 1 slots, or one of level 2', () => {
    const recover = (option: string) => {
      const wizard = ready('wizard').set('uses.slot1.left', 0).set('uses.slot2.left', 0);
      const source = 'features.arcane-recovery';
      wizard.act(`${source}#use`, {
        entry: 'class',
        source,
        policy: { choices: 'pause' },
        answer: () => ({ option }),
      });
      return ['slot1', 'slot2', 'arcaneRecovery'].map((use) => wizard.value(`uses.${use}.left`));
    };
    expect([recover('first'), recover('second')]).toEqual([
      [2, 0, 0],
      [0, 1, 0],
    ]);
  });

  it('Preserve Life shares 15 hit points among the living, none above half', () => {
    const targets = [
      ready('zombie').hurt(20),
      ready('fighter').hurt(24),
      ready('rogue').hurt(23),
      ready('wizard').hurt(16),
    ];
    ready('cleric').act('features.preserve-life#use', {
      entry: 'class',
      source: 'features.preserve-life',
      targets,
    });
    expect(targets.map(({ hp }) => hp)).toEqual([2, 14, 1 + 5, 1]);
  });
});
