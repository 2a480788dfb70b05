tags:
  [
    common,
    d20,
    check.done,
    initiative,
    save.str,
    save.dex,
    save.con,
    save.int,
    save.wis,
    save.cha,
    against.poison,
    against.charm,
    against.fear,
  ]

# Two castings of one spell do not add up.
settings:
  stacking: { keys: { source: highestOnly } }
  roundIncoming: magnitude

situational:
  - id: advantage
    type: boolean
    default: false
    rolls: [d20]
    effects:
      - { target: { rolls: [d20] }, op: rollModifier, value: { kind: advantage } }
  - id: disadvantage
    type: boolean
    default: false
    rolls: [d20]
    effects:
      - { target: { rolls: [d20] }, op: rollModifier, value: { kind: disadvantage } }
  - id: bonus
    type: integer
    default: 0
    rolls: [d20]
    effects:
      - { target: { rolls: [d20] }, op: add, value: situational.bonus }

resultBands:
  test:
    - { id: success, when: 'has(params.dc) && !flags.doomed && roll.total >= params.dc' }
    - { id: failure, when: has(params.dc) || flags.doomed }
    - { id: rolled, when: true }

actions:
  - id: check
    tags: [common]
    params:
      of: { type: id, of: field, where: "'tested' in item.tags" }
      dc: { type: integer, optional: true }
      sense: { type: enum, values: [sight, hearing], optional: true }
    results: { bands: test }
    steps:
      - id: start
        kind: branch
        cases:
          - when: true
            flags: { doomed: "has(params.sense) && 'status.no-' + params.sense in status" }
      - id: roll
        kind: roll
        tags: [d20, check, { formula: params.of.tags }]
        parts: [{ dice: 1d20 }, { field: params.of.id }]
        bands: test
      - { id: done, kind: changes, tags: [check.done] }
      - { id: end, kind: outcome, result: steps.roll.band, data: { total: steps.roll.total } }

  - id: save
    tags: [common]
    params:
      ability: { type: enum, values: [str, dex, con, int, wis, cha] }
      dc: { type: integer, optional: true }
      against: { type: id, of: tag, members: { under: [against] }, optional: true }
    results: { bands: test }
    steps:
      - id: start
        kind: branch
        cases:
          - when: true
            flags: { doomed: "params.ability in ['str', 'dex'] && 'status.limp' in status" }
      - id: roll
        kind: roll
        tags:
          - d20
          - save
          - { formula: "['save.' + params.ability, 'ability.' + params.ability]" }
          - { formula: 'has(params.against) ? [params.against] : []' }
        parts: [{ dice: 1d20 }, { field: "'save.' + params.ability" }]
        bands: test
      - { id: end, kind: outcome, result: steps.roll.band, data: { total: steps.roll.total } }

  - id: initiative
    tags: [common, initiative]
    results: [rolled]
    steps:
      - id: roll
        kind: roll
        tags: [d20, check, ability.dex, initiative]
        parts: [{ dice: 1d20 }, { value: initiative }]
      - { id: done, kind: changes, tags: [check.done] }
      - { id: end, kind: outcome, result: "'rolled'", data: { total: steps.roll.total } }
