tags: [attack.weapon, attack.spell, damage-roll.weapon, damage-roll.spell, strike.made, strike.hit]

fields:
  attack.critical: { type: integer, formula: 20 }
  attack.ranged: { type: integer, formula: 0 }

situational:
  - id: cover
    type: enum
    values: [none, half, three-quarters]
    default: none
    rolls: [attack, save.dex]
    effects:
      - { target: { rolls: [save.dex] }, op: add, value: "situational.cover == 'half' ? 2 : 5" }
  - {
      id: thrown,
      type: boolean,
      default: false,
      rolls: [attack],
      available: "countCopies(copy.equipped && 'property.thrown' in copy.tags) > 0",
    }
  - {
      id: offHand,
      type: boolean,
      default: false,
      rolls: [attack],
      available: "countCopies(copy.equipped && 'property.light' in copy.tags) > 0",
    }
  - {
      id: allyNearTarget,
      type: boolean,
      default: false,
      rolls: [attack],
      available: "countCopies('teamwork' in copy.tags) > 0",
    }
  - {
      id: sneakAttack,
      type: boolean,
      default: false,
      rolls: [attack],
      available: maxOf(rogue.sneakAttack) > 0,
    }

# `flags.ac` is 0 when nothing is targeted: the table then judges the roll.
resultBands:
  attack:
    - { id: fumble, when: 'roll.kept[0] == 1' }
    - { id: critical, when: 'roll.kept[0] >= flags.criticalOn || flags.helpless && roll.total >= flags.ac' }
    - { id: hit, when: flags.ac > 0 && roll.total >= flags.ac }
    - { id: miss, when: flags.ac > 0 }
    - { id: rolled, when: true }

# The target's conditions act on the attacker's roll. A melee attack counts as made from 5 feet.
effects:
  - id: target-exposed
    target: { rolls: [attack] }
    op: rollModifier
    value: { kind: advantage }
    when: has(flags.foe) && ('status.exposed' in flags.foe || 'status.prone' in flags.foe && !params.ranged)
  - id: target-elusive
    target: { rolls: [attack] }
    op: rollModifier
    value: { kind: disadvantage }
    when: has(flags.foe) && ('status.elusive' in flags.foe || 'status.prone' in flags.foe && params.ranged)
  - id: critical-hit
    target: { rolls: [damage-roll] }
    op: rollModifier
    value: { kind: multiplyDice, factor: 2 }
    when: has(flags.critical) && flags.critical

actions:
  # One attack roll and its damage. Weapons, natural weapons and spells all run it; it is never listed.
  - id: strike
    available: false
    params:
      modifier: { type: id, of: field, where: "'tested' in item.tags" }
      proficient: { type: boolean, optional: true, default: true }
      ranged: { type: boolean, optional: true, default: false }
      spell: { type: boolean, optional: true, default: false }
      magical: { type: boolean, optional: true, default: false }
      damage: { type: dice, optional: true }
      damageType: { type: id, of: tag, members: { under: [damage] }, optional: true }
      addsModifier: { type: boolean, optional: true, default: true }
    participants:
      target: { max: 1, fields: target }
    results: { bands: attack }
    steps:
      - id: aim
        kind: branch
        cases:
          - when: size(participants.target) > 0
            flags:
              ac: "participants.target[0].ac + [0, 2, 5][indexOf(['none', 'half', 'three-quarters'], situational.cover)]"
              foe: participants.target[0].status
              helpless: "!params.ranged && 'status.helpless' in participants.target[0].status"
              criticalOn: 'params.spell ? 20 : attack.critical'
        else:
          flags: { ac: 0, helpless: false, criticalOn: 'params.spell ? 20 : attack.critical' }
      - id: attack
        kind: roll
        tags:
          [
            d20,
            attack,
            { formula: "params.spell ? 'attack.spell' : 'attack.weapon'" },
            { formula: params.modifier.tags },
          ]
        parts:
          - { dice: 1d20 }
          - { field: params.modifier.id }
          - { value: proficiency, when: params.proficient }
        bands: attack
      - { id: made, kind: changes, tags: [strike.made] }
      - id: unmark
        kind: changes
        when: has(flags.foe) && 'status.marked' in flags.foe
        to: target
        changes: [{ type: removeEffect, applied: { where: "'status.marked' in item.tags" } }]
      - {
          id: missed,
          kind: outcome,
          when: "steps.attack.band in ['fumble', 'miss']",
          result: steps.attack.band,
          data: { attack: steps.attack.total },
        }
      - id: land
        kind: branch
        cases:
          - { when: true, flags: { critical: steps.attack.band == 'critical' } }
      - id: damage
        kind: roll
        when: has(params.damage)
        tags: [damage-roll, { formula: "params.spell ? 'damage-roll.spell' : 'damage-roll.weapon'" }]
        parts:
          - { dice: params.damage, tags: [{ formula: params.damageType }] }
          - { field: params.modifier.id, when: params.addsModifier, tags: [{ formula: params.damageType }] }
      - id: wound
        kind: changes
        when: has(steps.damage)
        to: target
        changes:
          - type: adjust
            field: hp.current
            split: { roll: damage, by: damage }
            by: -max(0, part.total)
            tags:
              - damage
              - { formula: "params.spell || params.magical ? [] : ['nonmagical']" }
              - { formula: "flags.critical ? ['critical'] : []" }
      - { id: hit, kind: changes, to: target, tags: [strike.hit] }
      - id: end
        kind: outcome
        result: steps.attack.band
        data: { attack: steps.attack.total, damage: 'has(steps.damage) ? steps.damage.total : 0' }

display:
  fields:
    attack.critical: { groups: [combat], priority: 6, showWhen: attack.critical < 20 }
    attack.ranged: { groups: [combat], priority: 6, format: signed, showWhen: attack.ranged != 0 }
