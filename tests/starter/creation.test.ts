import { describe, expect, it } from 'vitest';
import type { Answer, Need } from '../../src/engine/index.ts';
import { blank, id, local, seededDice, type Creature } from './creature.ts';

const HIT_DIE: Record<string, number> = { fighter: 10, cleric: 8, rogue: 8, wizard: 6 };
const ANCESTRIES = ['dwarf', 'elf', 'halfling', 'human'];
const asked = { choices: 'pause', allocations: 'pause' } as const;

const nameOf = (hero: Creature, entry: string) =>
  local(hero.file.features?.find((it) => it.id === entry)?.item ?? '').split('.')[1];
const problems = ({ sheet }: Creature) => [...sheet.errors, ...sheet.issues, ...sheet.pending];

/** A player who takes `wanted` options, otherwise what is recommended, otherwise the first. */
function player(...wanted: string[]) {
  return (needs: Need): Answer => {
    if (needs.kind === 'allocate') return { amounts: needs.allocate.recommended ?? {} };
    if (needs.kind !== 'choice') throw new Error(`Unexpected ${needs.kind}`);
    return {
      option:
        needs.options.find((option) => wanted.includes(local(option))) ??
        needs.recommended ??
        needs.options[0],
    };
  };
}

function guided(ancestry: string, className: string) {
  const hero = blank();
  hero.act('create-hero', {
    policy: asked,
    answer: player(`ancestries.${ancestry}`, `classes.${className}`),
  });
  return hero;
}

function expectedHitPoints(hero: Creature, level: number) {
  const die = HIT_DIE[nameOf(hero, 'class')];
  const perLevel =
    Math.floor((Number(hero.value('ability.con.score')) - 10) / 2) +
    Number(nameOf(hero, 'ancestry') === 'dwarf');
  return die + (level - 1) * (die / 2 + 1) + level * perLevel;
}

describe('creation', () => {
  it('cannot be finished on a blank sheet, which still computes', () => {
    expect(blank().sheet.errors).toEqual([]);
    expect(() => blank().change({ type: 'finishCreation' })).toThrow('creation-incomplete');
  });

  it('puts the standard array where the class wants it and hands out its equipment', () => {
    const hero = guided('dwarf', 'fighter');
    const scores = ['str', 'dex', 'con', 'int', 'wis', 'cha'].map((ability) =>
      hero.value(`ability.${ability}.score`),
    );
    expect(scores).toEqual([15, 13, 14 + 2, 8, 12 + 1, 10]);
    expect([hero.hp, hero.value('ac'), hero.value('uses.secondWind.left')]).toEqual([10 + 3 + 1, 18, 1]);
  });

  it('rolls 4d6 for each score and drops the lowest die', () => {
    const hero = blank();
    const faces = [
      [1, 2, 2, 2],
      [6, 6, 1, 6],
      [3, 3, 3, 3],
      [4, 4, 4, 2],
      [5, 5, 5, 5],
      [1, 1, 1, 1],
    ].flat();
    hero.act('create-hero', {
      policy: asked,
      faces,
      answer: player('ancestries.human', 'classes.wizard', 'dice'),
    });
    const scores = ['int', 'dex', 'con', 'wis', 'cha', 'str'].map((ability) =>
      hero.value(`ability.${ability}.score`),
    );
    expect(scores).toEqual([19, 16, 13, 10, 7, 4]);
  });

  it('at random gives a finished, legal hero, and in time every ancestry and class', () => {
    const seen = new Set<string>();
    for (let seed = 1; seed <= 24; seed++) {
      const hero = blank();
      hero.act('create-hero', { params: { random: true }, dice: seededDice(seed) });
      expect([hero.file.creating ?? false, problems(hero), hero.hp]).toEqual([
        false,
        [],
        expectedHitPoints(hero, 1),
      ]);
      seen.add(nameOf(hero, 'ancestry')).add(nameOf(hero, 'class'));
    }
    expect(seen).toEqual(new Set([...ANCESTRIES, ...Object.keys(HIT_DIE)]));
  });

  it('of a monster asks nothing', () => {
    const monster = blank();
    monster.act('create-monster');
    expect([monster.value('creature.monster'), problems(monster), monster.hp]).toEqual([true, [], 10]);
  });
});

describe('levelling up', () => {
  it('is offered at 300 and at 900 experience', () => {
    const hero = guided('human', 'fighter');
    expect([299, 300].map((xp) => hero.set('xp.earned', xp).offers)).toEqual([[], ['level-up']]);
    hero.accept('level-up');
    expect([899, 900].map((xp) => hero.set('xp.earned', xp).offers)).toEqual([[], ['level-up']]);
  });

  it.each(ANCESTRIES.flatMap((ancestry) => Object.keys(HIT_DIE).map((name) => [ancestry, name])))(
    'takes a %s %s to level 3 and no further',
    (ancestry, className) => {
      const hero = guided(ancestry, className);
      for (const level of [2, 3]) {
        hero.act('level-up', { policy: asked, answer: player() });
        expect([hero.value('level'), problems(hero), hero.hp]).toEqual([
          level,
          [],
          expectedHitPoints(hero, level),
        ]);
      }
      expect(hero.lists('level-up')).toBe(false);
    },
  );

  it('adds the new hit points and slots without resting the hero', () => {
    const wizard = guided('human', 'wizard').hurt(3).set('uses.slot1.left', 0);
    wizard.act('level-up', { policy: asked, answer: player() });
    expect([wizard.hp, wizard.value('uses.slot1.left'), wizard.value('uses.slot1.max')]).toEqual([
      8 + 6 - 3,
      1,
      3,
    ]);
    expect(wizard.sheet.activations.map(({ item }) => item)).toContain(id('subclasses.evocation'));
  });
});
