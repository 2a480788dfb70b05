tags: [damage.fire, damage.cold, strain]

fields:
  temp: { type: integer, input: true, default: 0, min: 0 }
  hp: { type: integer, input: true, default: 10, min: 0, max: 10, absorbedBy: [temp] }
  focused: { type: boolean, input: true, default: false }
  tough: { type: boolean, input: true, default: false }
  scars: { type: integer, input: true, default: 0 }
  stress:
    type: integer
    input: true
    default: 0
    max: 3
    overflow: [{ at: max, into: scars, reset: 0, tags: [strain] }]
  luck: { type: integer, input: true, default: 0 }
  xp: { type: integer, input: true, default: 0 }
  fame: { type: integer, input: true, default: 0 }
  pet: { type: boolean, input: true, default: false }

contentTypes:
  charm:
    carried: true
    state:
      cracks: { type: integer, default: 0 }
    followUps:
      - id: shatter
        becomes: self.cracks >= 2
        changes: [{ type: removeItem, entry: self }]
  knack: {}

links:
  crew: { fields: { heat: { type: integer, default: 0 } } }
  pet: { fields: { hp: { type: integer, default: 0 } } }

choices:
  - { id: knack, required: false, from: { type: knack } }

creation:
  - { id: beast, action: rest }

actions:
  - id: save
    params:
      damage: { type: integer, optional: true }
      die: { type: dice, optional: true }
    steps: [{ id: end, kind: outcome, result: "'done'" }]
  - id: rest
    available: '!focused'
    steps: [{ id: end, kind: outcome, result: "'done'" }]

followUps:
  - id: focus
    on: { field: hp, tags: [damage], once: true }
    when: focused
    required: true
    action: save
    params: { damage: -change.taken }
  - { id: down, becomes: hp == 0, when: '!tough', required: true, action: save }
  - id: scarred
    on: { field: scars, tags: [strain] }
    changes:
      - { type: adjust, field: xp, by: change.by + scars }
      - { type: set, field: tough, value: true, when: scars > 1 }
  - id: fortune
    on: { field: luck }
    action: save
    params: { damage: floor(12 / change.by), die: 1d6 + floor(change.by) }
  - { id: breather, action: rest }
  - { id: second-wind, action: save, params: { damage: 1, die: 'tough ? 1d4 : null' } }
  - id: noticed
    on: { field: fame }
    to: { link: crew }
    changes: [{ type: adjust, field: 'elsewhere:heat', by: change.by }]
  - { id: advance, while: xp >= 10, action: rest }
  - { id: pet-sheet, while: pet, create: { link: pet, start: beast } }
