# What heroes and monsters have in common. A monster is a character whose numbers are typed in.
tags: [speed]

fields:
  creature.monster: { type: boolean, input: true, default: false }
  creature.size:
    { type: enum, input: true, default: medium, values: [tiny, small, medium, large, huge, gargantuan] }
  creature.type:
    type: enum
    input: true
    default: humanoid
    values:
      [
        aberration,
        beast,
        celestial,
        construct,
        dragon,
        elemental,
        fey,
        fiend,
        giant,
        humanoid,
        monstrosity,
        ooze,
        plant,
        undead,
      ]
  # The type, plus whatever an ancestry adds: what a spell or an attack may single out or spare.
  creature.kinds: { type: set, of: string, formula: '[creature.type]' }
  creature.challenge: { type: decimal, input: true, default: 0, min: 0, max: 30 }
  creature.attitude: { type: integer, input: true, default: 0, min: -1, max: 1 }
  creature.languages: { type: string, input: true, default: Common }
  creature.notes: { type: string, input: true, default: '' }
  inspiration: { type: boolean, input: true, default: false }
  speed.walk: { type: integer, input: true, default: 30, min: 0, tags: [speed] }
  speed.climb: { type: integer, input: true, default: 0, min: 0, tags: [speed] }
  speed.fly: { type: integer, input: true, default: 0, min: 0, tags: [speed] }
  speed.swim: { type: integer, input: true, default: 0, min: 0, tags: [speed] }
  senses.darkvision: { type: integer, input: true, default: 0, min: 0 }

effects:
  - { id: no-negative-speed, target: { fields: { where: "'speed' in item.tags" } }, op: atLeast, value: 0 }

resultBands:
  attitude:
    - { id: hostile, when: roll.total < 0 }
    - { id: friendly, when: roll.total > 0 }
    - { id: indifferent, when: true }

# All that an action may know about another creature.
viewFields:
  target:
    ac: { type: integer, default: 10 }
    hp.current: { type: integer, default: 0 }
    hp.max: { type: integer, default: 0 }
    death.dying: { type: boolean, default: false }
    status: { type: set, of: string, default: [] }
    creature.kinds: { type: set, of: string, default: [] }

display:
  fields:
    speed.walk: { groups: [vitals], priority: 2, unit: ft, input: { min: 0, step: 5 } }
    inspiration: { groups: [combat], priority: 4, showWhen: '!creature.monster', input: { widget: checkbox } }
    senses.darkvision: { groups: [movement], unit: ft }
    speed.climb: { groups: [movement], unit: ft, showWhen: creature.monster || speed.climb > 0 }
    speed.fly: { groups: [movement], unit: ft, showWhen: creature.monster || speed.fly > 0 }
    speed.swim: { groups: [movement], unit: ft, showWhen: creature.monster || speed.swim > 0 }
    creature.size: { groups: [details], priority: 1, input: { widget: select } }
    creature.type: { groups: [details], priority: 1, input: { widget: select } }
    creature.challenge: { groups: [details], priority: 0, format: fraction, showWhen: creature.monster }
    creature.attitude:
      { groups: [details], priority: 2, format: { bands: attitude }, showWhen: creature.monster }
    creature.languages: { groups: [details], priority: 3, input: { widget: text } }
    creature.notes: { groups: [details], priority: 4, input: { widget: text } }
    creature.monster: { groups: [setup], priority: 0 }
    creature.kinds: { hidden: true }
