actions:
  - id: flurry
    params:
      weapon: { type: string }
    participants:
      target: { max: 1 }
    steps:
      - id: first
        kind: action
        use: attack
        entry: params.weapon
        hold: true
        participants: { target: participants.target }
      - id: second
        kind: action
        use: attack
        entry: params.weapon
        hold: true
        participants: { target: '[participants.target[0].id]' }
      - id: deal
        kind: changes
        release: { steps: [second, first], where: "'damage.edge' in change.tags", combine: true }
        changes: [{ type: adjust, field: stress, by: 1 }]

  - id: feint
    steps:
      - id: tagged
        kind: action
        use: dodge
        params: { dc: 10 }
        tags: [test]
        situational: { edge: true }
      - { id: end, kind: outcome, result: steps.tagged.result }

  - id: invoke
    params:
      source: { type: string }
    steps:
      - { id: call, kind: action, use: shout, source: params.source }

  - id: rally
    participants:
      ally: {}
    steps:
      - id: turn
        kind: branch
        each: ally
        cases:
          - when: participant.id != 'sleeper'
            flags: { awake: true }
            steps: [{ id: cheer, kind: roll, parts: [{ dice: 1d4 }] }]
      - id: heal
        kind: changes
        each: ally
        when: has(flags.awake)
        to: ally
        changes: [{ type: adjust, field: hp.current, by: steps.cheer.total }]
      - id: count
        kind: roll
        each: ally
        parts: [{ value: 'has(steps.count) ? size(steps.count) : 0' }]
      - id: end
        kind: outcome
        result: "'rallied'"
        data: { awake: flags.awake, cheers: 'mapList(steps.cheer, x.total)' }

  - id: spiral
    steps:
      - { id: again, kind: action, use: spiral }

  - id: dither
    steps:
      - { id: pick, kind: choice, options: [{ id: wait }], recommend: "'wait'", repeat: { max: 5000 } }

  - id: beckon
    steps:
      - { id: call, kind: action, use: rally, participants: { ally: "['stranger']" } }
