id: traits.undead-fortitude
type: feature
actions:
  - id: endure
    available: hp.current == 0
    params:
      damage: { type: integer, min: 0 }
    results: { bands: test }
    steps:
      - { id: save, kind: action, use: save, params: { ability: "'con'", dc: 5 + params.damage } }
      - id: stand
        kind: changes
        when: steps.save.result == 'success'
        changes: [{ type: set, field: hp.current, value: 1 }]
      - { id: end, kind: outcome, result: steps.save.result }
followUps:
  - id: endure
    on: { field: hp.current, tags: [damage], once: true }
    when: hp.current == 0 && change.by < 0 && !('damage.radiant' in change.tags) && !('critical' in change.tags)
    action: endure
    params: { damage: floor(-change.taken) }
