import { describe, expect, it } from 'vitest';
import { id, local, ready, release, type Creature } from './creature.ts';

const UNAFFECTED = {
  speed: 30,
  attacks: 'straight',
  checks: 'straight',
  dexSaves: 'straight',
  wisSaves: 'straight',
  meleeAgainst: 'straight',
  rangedAgainst: 'straight',
  failsStrAndDexSaves: false,
  closeHitsAreCritical: false,
};

/** What a condition has done to an orc, seen through its rolls and a bandit's attacks on it. */
function effectsOn(orc: Creature) {
  const bandit = ready('bandit');
  const allTwelves = (count: number, sides: number | 'F') =>
    Array<number>(count).fill(Math.min(12, Number(sides)));
  const saves = ['str', 'dex'].map((ability) =>
    orc.act('save', { params: { ability, dc: 2 }, dice: allTwelves }),
  );
  return {
    speed: orc.value('speed.walk'),
    attacks: orc.lists('attack') ? orc.edge('attack', { entry: 'greataxe' }) : 'none',
    checks: orc.edge('check', { params: { of: 'skill.athletics' } }),
    dexSaves: orc.edge('save', { params: { ability: 'dex' } }),
    wisSaves: orc.edge('save', { params: { ability: 'wis' } }),
    meleeAgainst: bandit.edge('attack', { entry: 'scimitar', targets: [orc] }),
    rangedAgainst: bandit.edge('attack', { entry: 'light-crossbow', targets: [orc] }),
    failsStrAndDexSaves: saves.every(({ result }) => result === 'failure'),
    closeHitsAreCritical:
      bandit.act('attack', { entry: 'scimitar', targets: [orc], dice: allTwelves }).result === 'critical',
  };
}

const exposed = { meleeAgainst: 'advantage', rangedAgainst: 'advantage' };
const frozen = { ...exposed, speed: 0, attacks: 'none', failsStrAndDexSaves: true };

const conditions = {
  blinded: { ...exposed, attacks: 'disadvantage' },
  charmed: {},
  deafened: {},
  exhaustion: { checks: 'disadvantage' },
  frightened: { attacks: 'disadvantage', checks: 'disadvantage' },
  grappled: { speed: 0 },
  incapacitated: { attacks: 'none' },
  invisible: { attacks: 'advantage', meleeAgainst: 'disadvantage', rangedAgainst: 'disadvantage' },
  paralyzed: { ...frozen, closeHitsAreCritical: true },
  petrified: frozen,
  poisoned: { attacks: 'disadvantage', checks: 'disadvantage' },
  prone: { attacks: 'disadvantage', meleeAgainst: 'advantage', rangedAgainst: 'disadvantage' },
  restrained: { ...exposed, speed: 0, attacks: 'disadvantage', dexSaves: 'disadvantage' },
  stunned: frozen,
  // It lies prone as well, so from afar the advantage and the disadvantage cancel.
  unconscious: { ...frozen, closeHitsAreCritical: true, rangedAgainst: 'straight' },
};

describe('conditions', () => {
  it('are the fifteen of the SRD', () => {
    const inPack = release.content?.flatMap((item) =>
      'type' in item && item.type === 'condition' ? item.id : [],
    );
    expect(inPack).toEqual(Object.keys(conditions).map((name) => `conditions.${name}`));
  });

  it.each(Object.entries(conditions))('%s has its effects and no others', (name, expected) => {
    expect(effectsOn(ready('orc').apply(`conditions.${name}`))).toEqual({ ...UNAFFECTED, ...expected });
  });

  it.each([
    ['blinded', 'sight', 'hearing'],
    ['deafened', 'hearing', 'sight'],
  ])('%s fails checks that need %s, but not those that need %s', (name, lost, kept) => {
    const orc = ready('orc').apply(`conditions.${name}`);
    const check = (sense: string) =>
      orc.act('check', { params: { of: 'skill.perception', dc: 5, sense }, faces: [20] });
    expect([check(lost).result, check(kept).result]).toEqual(['failure', 'success']);
  });

  it('exhaustion worsens by a level each time that it is applied', () => {
    const ogre = ready('ogre');
    const levels = [1, 2, 3, 4, 5, 6].map(() => {
      ogre.apply('conditions.exhaustion');
      const saves = ogre.edge('save', { params: { ability: 'con' } });
      return [ogre.value('speed.walk'), saves, ogre.value('hp.max'), ogre.value('death.dead')];
    });
    expect(levels).toEqual([
      [40, 'straight', 59, false],
      [20, 'straight', 59, false],
      [20, 'disadvantage', 59, false],
      [20, 'disadvantage', 29, false],
      [0, 'disadvantage', 29, false],
      [0, 'disadvantage', 29, true],
    ]);
  });

  it('a halved maximum takes the hit points above it away', () => {
    const ogre = ready('ogre').apply('conditions.exhaustion', { level: 4 }).accept('lower-hit-points');
    expect(ogre.file.values?.[id('hp.current')]).toBe(29);
  });

  it('being held stops flight too', () => {
    expect(ready('gargoyle').apply('conditions.grappled').value('speed.fly')).toBe(0);
  });

  it('a petrified creature halves all damage and ignores poison', () => {
    const statue = ready('ogre').apply('conditions.petrified').apply('conditions.poisoned');
    expect(statue.hurt(11, 'damage.fire').hurt(20, 'damage.poison').hp).toBe(59 - 5);
    expect(statue.sheet.issues.map(({ code }) => code)).toEqual(['immune']);
  });

  it('a condition that a monster is immune to is blocked and does nothing', () => {
    const skeleton = ready('skeleton').apply('conditions.poisoned');
    expect(skeleton.sheet.issues.map((issue) => [issue.code, local(String(issue.data?.item))])).toEqual([
      ['immune', 'conditions.poisoned'],
    ]);
    expect(skeleton.edge('attack', { entry: 'shortsword' })).toBe('straight');
  });

  it('dodging hinders attackers and helps Dexterity saves, until the dodger cannot move', () => {
    const orc = ready('orc');
    orc.act('dodge');
    expect(effectsOn(orc)).toMatchObject({ meleeAgainst: 'disadvantage', dexSaves: 'advantage' });
    expect(effectsOn(orc.apply('conditions.grappled'))).toEqual({ ...UNAFFECTED, speed: 0 });
  });
});
