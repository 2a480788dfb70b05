rollTallies: [effect]

resultBands:
  check:
    - { id: perfect, when: 'roll.kept[0] == 20' }
    - { id: rolled, when: flags.dc < 0 }
    - { id: close, when: 'flags.dc > 0 && (roll.total + 1 == flags.dc || flags.dc > 99)' }
    - { id: success, when: 'flags.dc <= roll.total && roll.kept[0] > 1' }
    - { id: failure, when: true }
  degree:
    value: roll.total - flags.dc
    bands:
      - { id: great, when: roll.value >= 5 }
      - { id: fair, when: roll.value >= -1 }
      - { id: poor, when: true }

situational:
  - id: edge
    type: boolean
    effects: [{ target: { rolls: [test] }, op: rollModifier, value: { kind: advantage } }]
  - id: helped
    type: boolean
    effects: [{ target: { rolls: [test] }, op: rollModifier, value: { kind: advantage } }]
  - id: hindered
    type: boolean
    effects: [{ target: { rolls: [test] }, op: rollModifier, value: { kind: disadvantage } }]
  - id: watched
    type: boolean
    effects: [{ target: { rolls: [test] }, op: rollModifier, value: { kind: noAdvantage } }]
  - id: steady
    type: boolean
    effects: [{ target: { rolls: [test] }, op: rollModifier, value: { kind: noDisadvantage } }]
  - id: lucky
    type: boolean
    effects: [{ target: { rolls: [test] }, op: rollModifier, value: { kind: reroll, below: 1, once: true } }]
  - id: stubborn
    type: boolean
    effects: [{ target: { rolls: [test] }, op: rollModifier, value: { kind: reroll, below: 2 } }]
  - id: empowered
    type: boolean
    effects:
      - {
          target: { rolls: [test] },
          op: rollModifier,
          value: { kind: reroll, below: 3, once: true, count: 1 },
        }
  - id: reliable
    type: boolean
    effects: [{ target: { rolls: [test] }, op: rollModifier, value: { kind: minimumFace, value: 3 } }]
  - id: wild
    type: boolean
    effects: [{ target: { rolls: [test] }, op: rollModifier, value: { kind: explode } }]
  - id: wilder
    type: boolean
    effects: [{ target: { rolls: [test] }, op: rollModifier, value: { kind: explode, at: 5 } }]
  - id: pool
    type: integer
    default: 0
    effects:
      [{ target: { rolls: [test] }, op: rollModifier, value: { kind: poolDice, count: situational.pool } }]
  - id: sidePool
    type: boolean
    effects:
      [{ target: { rolls: [test] }, op: rollModifier, value: { kind: poolDice, count: 1, part: side } }]
  - id: size
    type: integer
    default: 0
    effects:
      - target: { rolls: [test], parts: [test.main] }
        op: rollModifier
        value: { kind: stepDie, steps: situational.size }
  - id: foreseen
    type: integer
    default: 0
    effects:
      - {
          target: { rolls: [test] },
          op: rollModifier,
          value: { kind: setFaces, faces: [situational.foreseen] },
        }
  - id: critical
    type: enum
    values: [none, dice, total, half]
    default: none
    effects:
      - target: { rolls: [test] }
        op: rollModifier
        value: { kind: multiplyDice, factor: 2 }
        when: situational.critical == 'dice'
      - target: { rolls: [test] }
        op: rollModifier
        value: { kind: multiply, factor: 2 }
        when: situational.critical == 'total'
      - target: { rolls: [test] }
        op: rollModifier
        value: { kind: multiply, factor: 0.5 }
        rounding: ceil
        when: situational.critical == 'half'
  - id: deadly
    type: boolean
    effects: [{ target: { rolls: [test] }, op: add, value: 1d10, multiplied: false }]
  - id: bane
    type: boolean
    effects: [{ target: { rolls: [test] }, op: add, value: -1d4 }]
  - id: bounded
    type: boolean
    effects:
      - { target: { rolls: [test] }, op: atLeast, value: 4 }
      - { target: { rolls: [test] }, op: atLeast, value: 8 }
      - { target: { rolls: [test] }, op: atMost, value: 15 }
  - id: potent
    type: boolean
    effects:
      - { target: { rolls: [test], tally: effect }, op: add, value: 2 }
      - { target: { rolls: [test], tally: effect }, op: add, value: 1 }
      - { target: { rolls: [test], tally: effect }, op: atLeast, value: 1 }
      - { target: { rolls: [test], tally: effect }, op: atMost, value: 2 }
  - id: inspired
    type: integer
    default: 0
    effects: [{ target: { rolls: [check] }, op: add, value: situational.inspired, stackKey: status }]
  - id: cunning
    type: boolean
    effects:
      - { target: { rolls: [check], parts: [ability] }, op: set, value: wits }
      - { target: { rolls: [check], parts: [ability] }, op: set, value: 0 }
  - id: raging
    type: boolean
    available: might >= 5

actions:
  - id: roll
    params:
      dice: { type: dice }
      side: { type: dice, optional: true }
    steps:
      - id: roll
        kind: roll
        tags: [test]
        parts:
          - { dice: params.dice, ifEmpty: 2d6kl1, tags: [test.main] }
          - { id: side, dice: params.side, when: has(params.side), tags: [test.side], multiplied: false }
      - id: end
        kind: outcome
        result: "steps.roll.empty ? 'empty' : 'rolled'"
        data: { total: steps.roll.total, kept: steps.roll.kept }

  - id: roll-under
    steps:
      - { id: roll, kind: roll, tags: [test], better: low, parts: [{ dice: 1d100z }] }

  - id: check
    params:
      stat: { type: id, of: field, where: "'stat' in item.tags || 'skill' in item.tags" }
      dc: { type: integer, default: -1, min: -1, max: 40 }
    results: { bands: check }
    steps:
      - { id: setup, kind: branch, cases: [{ when: true, flags: { dc: params.dc } }] }
      - id: roll
        kind: roll
        tags: [check, { formula: params.stat.tags }]
        bands: check
        parts:
          - dice: 1d20
          - { field: params.stat.id, tags: [ability] }
      - { id: end, kind: outcome, result: steps.roll.band, data: { stat: params.stat.id } }

  - id: sneak
    participants:
      observer:
        min: 1
        fields:
          senses.dc: { type: integer, default: 10 }
    steps:
      - { id: check, kind: action, use: check, params: { stat: "'wits'", dc: 'null' } }
      - id: dcs
        kind: branch
        each: observer
        when: participant.senses.dc > 0
        cases: [{ when: true, flags: { dc: participant.senses.dc } }]
      - { id: against, kind: roll, each: observer, when: has(flags.dc), of: check/roll, bands: degree }
      - id: end
        kind: outcome
        result: "'done'"
        data: { dcs: flags.dc, bands: 'mapList(steps.against, x.band)' }

  - id: attack
    available: self.equipped
    participants:
      target:
        max: 2
        fields:
          defence: { type: integer, default: 10 }
    results: [hit, miss]
    steps:
      - id: shoot
        kind: changes
        when: has(item.ammo)
        changes:
          - type: adjustQuantity
            copies: { type: ammo, where: 'item.kind == action.item.ammo && self.quantity > 0' }
            limit: 1
            by: -1
      - id: aim
        kind: roll
        tags: [attack]
        parts: [{ dice: 1d20 }, { value: might }]
      - id: landed
        kind: branch
        cases:
          - when: 'size(participants.target) > 0 && steps.aim.total < participants.target[0].defence'
            steps: [{ id: missed, kind: outcome, result: "'miss'" }]
        else:
          steps:
            - id: damage
              kind: roll
              tags: [damage]
              parts:
                - { dice: item.damage, tags: [{ formula: "'damage.' + item.kind" }] }
                - { value: 1 }
      - id: deal
        kind: changes
        to: target
        tags: [hit]
        changes:
          - type: adjust
            field: hp.current
            split: { roll: damage, by: damage }
            by: -part.total
            tags: [attack]
      - { id: end, kind: outcome, result: "'hit'" }

  - id: blast
    participants:
      target: {}
    steps:
      - { id: damage, kind: roll, parts: [{ dice: 2d6 }] }
      - id: saves
        kind: action
        each: target
        as: participant
        use: dodge
        params: { dc: 10 + wits, cover: 'null' }
        participants: { attacker: '[character.id]' }
      - id: burn
        kind: changes
        each: target
        to: target
        changes:
          - type: adjust
            field: hp.current
            by: "steps.saves.result == 'dodged' ? -floor(steps.damage.total / 2) : -steps.damage.total"

  - id: dodge
    params:
      dc: { type: integer }
      cover: { type: integer, optional: true }
    participants:
      attacker: { max: 1 }
    results: [dodged, caught]
    steps:
      - { id: roll, kind: roll, parts: [{ dice: 1d20 }] }
      - { id: end, kind: outcome, result: "steps.roll.total >= params.dc ? 'dodged' : 'caught'" }

  # Content uses this one, so unlike `dodge` it is listed only with that content.
  - id: sidestep
    params:
      dc: { type: integer }
    results: [dodged, caught]
    steps:
      - { id: roll, kind: roll, parts: [{ dice: 1d20 }] }
      - { id: end, kind: outcome, result: "steps.roll.total >= params.dc ? 'dodged' : 'caught'" }
