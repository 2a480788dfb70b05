tags:
  [
    healing,
    critical,
    nonmagical,
    missile,
    damage.acid,
    damage.bludgeoning,
    damage.cold,
    damage.fire,
    damage.force,
    damage.lightning,
    damage.necrotic,
    damage.piercing,
    damage.poison,
    damage.psychic,
    damage.radiant,
    damage.slashing,
    damage.thunder,
  ]

families:
  defense: [resistant, immune, vulnerable]

fields:
  hp.current: { type: integer, input: true, default: 0, min: 0, max: hp.max, absorbedBy: [hp.temp] }
  hp.max: { type: integer, formula: hp.base, min: 0 }
  hp.base: { type: integer, input: true, default: 0, min: 0 }
  hp.temp: { type: integer, input: true, default: 0, min: 0 }
  # The temporary hit points again, for the hit point tile: it shows them only while there are some.
  hp.cushion: { type: integer, formula: hp.temp }
  'defenses.{defense}':
    type: set
    of: tag
    input: true
    default: []
    members: { under: [damage], tags: [damage, nonmagical] }

effects:
  - id: resistance
    target: { incoming: { fields: [hp.current], tags: [damage] } }
    op: multiply
    value: 0.5
    when: countList(incoming.tags, x in defenses.resistant) > 0
  - id: vulnerability
    target: { incoming: { fields: [hp.current], tags: [damage] } }
    op: multiply
    value: 2
    when: countList(incoming.tags, x in defenses.vulnerable) > 0
  - id: immunity
    target: { incoming: { fields: [hp.current], tags: [damage] } }
    op: multiply
    value: 0
    when: countList(incoming.tags, x in defenses.immune) > 0

followUps:
  - id: lower-hit-points
    becomes: "'status.drained' in status"
    required: true
    changes: [{ type: set, field: hp.current, value: 'min(hp.current, hp.max)' }]

display:
  fields:
    hp.current:
      groups: [vitals]
      priority: 0
      with: [{ field: hp.max, as: max }, { field: hp.cushion, as: modifier }]
    hp.max: { groups: [vitals] }
    hp.cushion: { groups: [vitals], showWhen: hp.temp > 0 }
    hp.temp: { groups: [combat], priority: 3 }
    hp.base: { groups: [setup], priority: 1, visibility: background }
    'defenses.{defense}': { groups: [defenses], priority: 0 }
