# Ancestries, classes and their features. A hero has one class, up to level 3.
tags: [teamwork]

fields:
  level: { type: integer, formula: "sumCopies(copy.state.level, copy.type == 'class')" }
  xp.earned: { type: integer, input: true, default: 0, min: 0 }
  xp.next: { type: integer, formula: '[0, 300, 900, 2700][min(level, 3)]' }
  hitDie: { type: dice }
  fighter.ambidextrous: { type: boolean, formula: false }
  rogue.sneakAttack: { type: dice }

contentTypes:
  ancestry:
    copies: { max: 1 }
    grants: [{ item: natural-weapons.unarmed-strike }]
  class:
    copies: { max: 1 }
    fields:
      hitDie: { type: dice, required: true }
      bestAbility: { type: enum, values: [str, dex, con, int, wis, cha], required: true }
      nextAbility: { type: enum, values: [str, dex, con, int, wis, cha], required: true }
    state:
      level: { type: integer, default: 1, min: 1, max: 3 }
    effects:
      # The whole die at level 1, then its fixed value at each level after.
      - id: hit-points
        target: hp.max
        op: add
        value: >-
          max(1, maxOf(item.hitDie) + ability.con.mod)
            + (self.level - 1) * max(1, floor(maxOf(item.hitDie) / 2) + 1 + ability.con.mod)
      - { id: hit-die, target: hitDie, op: set, value: item.hitDie }
      - { id: hit-dice, target: uses.hitDice.max, op: add, value: self.level }
  subclass: { copies: { max: 0 } }
  fightingStyle: { copies: { max: 0 } }
  feature: { copies: { perItem: 1 } }

actions:
  - id: level-up
    tags: [downtime]
    available: level > 0 && level < 3 && !character.creating
    steps:
      - id: before
        kind: branch
        cases:
          - when: true
            flags: { hp: hp.max, uses: "mapList(keysOf('use'), fieldOf('uses.{use}.max', x))" }
      - id: advance
        kind: changes
        changes: [{ type: adjustState, copies: { type: class }, key: level, by: 1 }]
      - { id: picks, kind: choice, options: { pending: {} } }
      - id: grow
        kind: changes
        sheet: proposed
        changes:
          - { type: adjust, field: hp.current, by: hp.max - flags.hp }
          - type: adjust
            forEach: keysOf('use')
            when: "fieldOf('uses.{use}.max', x) > flags.uses[indexOf(keysOf('use'), x)]"
            field: { formula: "'uses.' + x + '.left'" }
            by: "fieldOf('uses.{use}.max', x) - flags.uses[indexOf(keysOf('use'), x)]"

followUps:
  - { id: level-up, while: level > 0 && level < 3 && xp.earned >= xp.next, action: level-up }

display:
  fields:
    level: { groups: [details], priority: 0, format: plain, showWhen: '!creature.monster' }
    xp.earned:
      { groups: [details], priority: 0, showWhen: '!creature.monster', with: [{ field: xp.next, as: max }] }
    xp.next: { groups: [details], showWhen: '!creature.monster' }
    hitDie: { groups: [uses], format: dice }
    fighter.ambidextrous: { hidden: true }
    rogue.sneakAttack: { groups: [combat], priority: 5, format: dice, showWhen: maxOf(rogue.sneakAttack) > 0 }
  types:
    ancestry:
      quantity: { hidden: true }
      state: { castsWith: { hidden: true } }
    class:
      quantity: { hidden: true }
      state:
        level: { input: { widget: dots, min: 1, max: 3 } }
      fields: { hitDie: { format: dice }, bestAbility: { hidden: true }, nextAbility: { hidden: true } }
    subclass: { quantity: { hidden: true } }
    fightingStyle: { quantity: { hidden: true } }
    feature:
      quantity: { hidden: true }
      state:
        bonus: { format: signed, label: natural-armor.label, shortLabel: fields.ac.short }
