id: spells.hold-person
type: spell
tags: [list.cleric, list.wizard, repeats-save]
fields:
  level: 2
  concentration: true
  targets: 1
  moreTargets: 1
  only: [humanoid]
  save: wis
  lingersOn: target
state:
  dc: { type: integer, default: 13, min: 1 }
grants: [{ item: conditions.paralyzed, scope: applied }]
actions:
  - id: break-free
    scope: applied
    results: { bands: test }
    steps:
      - { id: save, kind: action, use: save, params: { ability: "'wis'", dc: self.dc } }
      - id: free
        kind: changes
        when: steps.save.result == 'success'
        changes: [{ type: removeEffect, applied: { where: self.id == action.self.id } }]
      - { id: end, kind: outcome, result: steps.save.result }
