settings:
  roundIncoming: magnitude
  stacking:
    keys: { resistance: highestOnly, ward: playerChooses }

tags: [damage.fire, damage.cold, damage.acid, damage.blast, attack, standard, light, skill.climb]

fields:
  might: { type: integer, input: true, default: 2, min: 0, max: 5, limits: { max: 4 } }
  purse: { type: decimal, input: true, default: 0.1, min: 0 }
  alert: { type: boolean, input: true, default: false }
  motto: { type: string, input: true, default: '' }
  stance: { type: enum, values: [open, closed], input: true, default: open }
  hitDie: { type: dice, input: true, default: 1d6 }
  favorite: { type: id, of: weapon, input: true }
  known: { type: set, of: talent, input: true, default: [] }
  watched: { type: set, of: field, input: true, default: [] }
  notes: { type: set, of: string, input: true, default: [] }
  resists: { type: set, of: tag, input: true, default: [], members: { under: [damage] } }

  hp.max: { type: integer, formula: 10 * might }
  hp.shield: { type: integer, input: true, default: 1, min: 1 }
  hp.temp: { type: integer, input: true, default: 0, min: 0 }
  hp.current:
    { type: integer, input: true, default: 20, min: 0, max: hp.max, absorbedBy: [hp.shield, hp.temp] }

  trauma: { type: integer, input: true, default: 0, min: 0, max: 4 }
  stress:
    type: integer
    input: true
    default: 0
    min: 0
    max: 9
    overflow: [{ at: max, inclusive: true, into: trauma, reset: 0 }]
  bounty: { type: integer, input: true, default: 0 }
  wanted:
    type: integer
    input: true
    default: 0
    max: 4
    overflow: [{ at: max, into: bounty, by: 100 * might, reset: 1 }]
  heat:
    type: integer
    input: true
    default: 0
    min: 0
    max: 9
    overflow: [{ at: max, inclusive: true, into: wanted, reset: 0, carry: true }]
  wounds: { type: integer, input: true, default: 0 }
  grit:
    type: integer
    input: true
    default: 10
    min: 0
    max: 10
    overflow: [{ at: min, inclusive: true, into: wounds, reset: 10 - wounds, carry: true }]

contentTypes:
  weapon:
    carried: true
    equippable: true
    fields:
      magazine: { type: integer, default: 0 }
    state:
      shots: { type: integer, min: 0, max: item.magazine, default: item.magazine }
      grip: { type: enum, values: [one, two], default: one }
  armor:
    carried: true
    equippable: true
  gear:
    carried: true
  calling:
    copies: { max: 1 }
    state:
      level: { type: integer, default: 1, min: 1, max: 5 }
  talent: {}
  condition:
    state:
      level: { type: integer, default: 1, min: 1, max: 5 }

templateFields:
  maxCharges: { type: integer, default: 0 }

standardCopies:
  - { type: weapon, where: "'standard' in item.tags" }

choices:
  - id: origin
    required: false
    from:
      options:
        - id: city
          choices: [{ id: ward, from: { values: [docks, hill] } }]
        - id: wilds
  - id: gift
    required: false
    from: { type: talent, where: "'light' in item.tags" }
  - id: lucky
    required: false
    from: { values: { formula: '[might, might + 1]' } }

constraints:
  - { id: starting-might, check: '!character.creating || might <= 3' }

effects:
  - target: { incoming: { fields: [hp.current], tags: [damage] } }
    op: multiply
    value: 0.5
    stackKey: resistance
    when: countList(incoming.tags, x in resists) > 0

situational:
  - id: dodge
    type: boolean
    default: false
    available: alert
    incoming: { fields: [hp.current], tags: [attack] }
    effects:
      - { target: { incoming: { tags: [damage] } }, op: multiply, value: 0.5 }
  - id: cover
    type: integer
    default: 0
    incoming: {}
    effects:
      - { target: { incoming: {} }, op: add, value: situational.cover }
  - { id: aim, type: boolean, default: false, rolls: [attack] }
