id: features.turn-undead
type: feature
effects:
  - { target: uses.channelDivinity.max, op: add, value: 1 }
actions:
  - id: use
    available: uses.channelDivinity.left > 0 && able
    participants:
      target: { fields: target }
    steps:
      - { id: spend, kind: changes, changes: [{ type: adjust, field: uses.channelDivinity.left, by: -1 }] }
      - id: saves
        kind: action
        each: target
        as: participant
        when: "'undead' in participant.creature.kinds"
        use: save
        params: { ability: "'wis'", dc: casting.dc }
      - id: turn
        kind: changes
        each: target
        when: has(steps.saves) && steps.saves.result == 'failure'
        to: target
        changes: [{ type: applyEffect, source: '@markers.turned' }]
