id: features.preserve-life
type: feature
actions:
  - id: use
    available: uses.channelDivinity.left > 0 && able
    participants:
      target: { fields: target }
    steps:
      - id: need
        kind: branch
        each: target
        cases:
          - when: "'undead' in participant.creature.kinds || 'construct' in participant.creature.kinds"
            flags: { need: 0 }
        else:
          flags: { need: 'max(0, floor(participant.hp.max / 2) - participant.hp.current)' }
      - id: queue
        kind: branch
        when: size(participants.target) > 0
        cases:
          - when: true
            flags: { ids: 'mapList(participants.target, x.id)', needs: flags.need }
            steps:
              - {
                  id: spend,
                  kind: changes,
                  changes: [{ type: adjust, field: uses.channelDivinity.left, by: -1 }],
                }
      - id: heal
        kind: changes
        each: target
        when: flags.need > 0
        to: target
        changes:
          - type: adjust
            field: hp.current
            tags: [healing]
            # What the targets before this one have left of the pool.
            by: >-
              min(flags.need, max(0, 5 * level - sumList(flags.ids, flags.needs[indexOf(flags.ids, x)],
                indexOf(flags.ids, x) < indexOf(flags.ids, participant.id))))
