families:
  stat: [str, dex, con, int, wis, cha]

tags: [stat, tested, check, humanoid, base, prestige, inherited, acquired, spoken, secret]

fields:
  'stat.{stat}.score': { type: integer, input: true, default: 10, min: 1, max: 30, tags: [stat] }
  'stat.{stat}.mod': { type: integer, formula: 'floor((stat.{stat}.score - 10) / 2)', tags: [tested] }
  level: { type: integer, formula: "sumCopies(copy.state.level, copy.type == 'class')" }
  baseAttack: { type: integer, formula: 0 }
  hp.max: { type: integer, formula: 0 }
  hp.current: { type: integer, input: true, default: 0, max: hp.max }
  save.fortitude: { type: integer, formula: floor(level / 2) + stat.con.mod, tags: [tested, check] }
  save.reflex: { type: integer, formula: floor(level / 2) + stat.dex.mod, tags: [tested, check] }
  save.will: { type: integer, formula: floor(level / 2) + stat.wis.mod, tags: [tested, check] }
  gender: { type: enum, values: [female, male, other], input: true, default: other }
  region: { type: enum, values: [fenlands, uplands, harbors], input: true, default: harbors }

contentTypes:
  race:
    copies: { max: 1 }
    fields:
      baseSize: { type: enum, values: [small, medium], default: medium }
  heritage: { copies: { perItem: 1 } }
  language: { copies: { perItem: 1 } }
  class:
    copies: { perItem: 1 }
    fields:
      hitPoints: { type: integer, required: true }
      attackRate: { type: decimal, required: true }
      spellType: { type: enum, values: [arcane, divine] }
      classSkills: { type: set, of: field, default: [] }
    state:
      level: { type: integer, default: 1, min: 1, max: 6 }
    effects:
      - { id: attack, target: baseAttack, op: add, value: floor(self.level * item.attackRate) }
      - {
          id: hit-points,
          target: hp.max,
          op: add,
          value: 'self.level * max(1, item.hitPoints + stat.con.mod)',
        }

actions:
  - id: check
    params:
      of: { type: id, of: field, where: "'tested' in item.tags" }
    steps:
      - id: roll
        kind: roll
        parts:
          - { id: die, dice: 1d20 }
          - { id: bonus, field: params.of.id }

display:
  fields:
    'stat.{stat}.score':
      groups: [stats]
      with: [{ field: 'stat.{stat}.mod', as: modifier }]
      rolls: [{ action: check, params: { of: 'stat.{stat}.mod' } }]
    'stat.{stat}.mod': { groups: [stats], format: signed }
    hp.current: { groups: [vitals], priority: 0, with: [{ field: hp.max, as: max }] }
    hp.max: { groups: [vitals] }
    baseAttack: { groups: [vitals], priority: 1, format: signed }
    save.fortitude:
      { groups: [saves], format: signed, rolls: [{ action: check, params: { of: save.fortitude } }] }
    save.reflex: { groups: [saves], format: signed, rolls: [{ action: check, params: { of: save.reflex } }] }
    save.will: { groups: [saves], format: signed, rolls: [{ action: check, params: { of: save.will } }] }
    level: { groups: [details], priority: 0 }
    gender: { groups: [details] }
    region: { groups: [details] }
  types:
    race: { quantity: { hidden: true } }
    heritage: { quantity: { hidden: true } }
    language: { quantity: { hidden: true } }
    class:
      quantity: { hidden: true }
      state:
        level: { input: { widget: dots, min: 1, max: 6 } }
