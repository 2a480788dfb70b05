tags:
  [
    stat,
    skill,
    test.main,
    test.side,
    check,
    ability,
    attack,
    damage.edge,
    damage.blunt,
    damage.fire,
    cost,
    hit,
    tired,
  ]

settings:
  stacking:
    keys: { source: highestOnly, status: highestOnly }

fields:
  might: { type: integer, input: true, default: 3, min: 0, max: 5, tags: [stat] }
  wits: { type: integer, input: true, default: 1, min: 0, max: 5, tags: [stat] }
  grace: { type: integer, input: true, default: 0, min: 0, max: 2, tags: [stat] }
  athletics: { type: integer, formula: might + 2, tags: [skill] }
  hp.max: { type: integer, formula: 10 + might }
  hp.current: { type: integer, input: true, default: 10, min: 0 }
  stress: { type: integer, input: true, default: 0, min: 0 }

links:
  company:
    fields:
      renown: { type: integer, default: 0 }

contentTypes:
  weapon:
    carried: true
    equippable: true
    fields:
      damage: { type: dice, required: true }
      kind: { type: enum, values: [edge, blunt], required: true }
      ammo: { type: enum, values: [arrows, bolts] }
    state:
      notches: { type: integer, default: 0 }
      edge: { type: enum, values: [keen, dull], default: keen }
    actions:
      - use: attack
  ammo:
    carried: true
    fields:
      kind: { type: enum, values: [arrows, bolts], required: true }
  talent: {}
  calling:
    fields:
      vigor: { type: integer, required: true }
  condition:
    state:
      level: { type: integer, default: 1 }

followUps:
  - { id: breather, action: recover }
