tags: [starting-kit]

# One action serves both hero starts: at random, every choice is drawn and the scores are rolled.
creation:
  - { id: hero, action: create-hero }
  - { id: random-hero, action: create-hero, params: { random: true }, random: true }
  - { id: monster, action: create-monster }

constraints:
  - id: whole-hero
    check: "!character.creating || creature.monster || level > 0 && countCopies(copy.type == 'ancestry') > 0"
  - { id: starts-alive, check: '!character.creating || hp.current > 0' }

actions:
  - id: create-hero
    tags: [downtime]
    available: character.creating && !creature.monster && countCopies(copy.type in ['ancestry', 'class']) == 0
    params:
      random: { type: boolean, optional: true, default: false }
    steps:
      - id: ancestry
        kind: choice
        options: { content: { type: ancestry } }
        random: params.random
        changes: [{ type: addItem, entry: { id: ancestry, item: picked.id } }]
      - id: class
        kind: choice
        options: { content: { type: class } }
        random: params.random
        changes: [{ type: addItem, entry: { id: class, item: picked.id } }]
      - id: method
        kind: choice
        options: [{ id: array }, { id: dice }]
        recommend: "params.random ? 'dice' : 'array'"
      - id: scores
        kind: branch
        cases:
          - when: steps.method.picked == 'array'
            flags: { scores: '[15, 14, 13, 12, 10, 8]' }
        else:
          steps:
            - { id: first, kind: roll, parts: [{ dice: 4d6dl1 }] }
            - { id: second, kind: roll, parts: [{ dice: 4d6dl1 }] }
            - { id: third, kind: roll, parts: [{ dice: 4d6dl1 }] }
            - { id: fourth, kind: roll, parts: [{ dice: 4d6dl1 }] }
            - { id: fifth, kind: roll, parts: [{ dice: 4d6dl1 }] }
            - { id: sixth, kind: roll, parts: [{ dice: 4d6dl1 }] }
            - id: sort
              kind: branch
              cases:
                - when: true
                  flags:
                    scores: >-
                      sortList([steps.first.total, steps.second.total, steps.third.total,
                        steps.fourth.total, steps.fifth.total, steps.sixth.total], -x)
      - id: rank
        kind: branch
        cases:
          - when: true
            flags:
              order: >-
                [steps.class.item.bestAbility, steps.class.item.nextAbility]
                  + filterList(['con', 'dex', 'wis', 'cha', 'int', 'str'],
                    x != steps.class.item.bestAbility && x != steps.class.item.nextAbility)
      - id: assign
        kind: allocate
        fields: { type: field, where: "'score' in item.tags" }
        values:
          [
            'flags.scores[0]',
            'flags.scores[1]',
            'flags.scores[2]',
            'flags.scores[3]',
            'flags.scores[4]',
            'flags.scores[5]',
          ]
        recommend:
          ability.str.score: "flags.scores[indexOf(flags.order, 'str')]"
          ability.dex.score: "flags.scores[indexOf(flags.order, 'dex')]"
          ability.con.score: "flags.scores[indexOf(flags.order, 'con')]"
          ability.int.score: "flags.scores[indexOf(flags.order, 'int')]"
          ability.wis.score: "flags.scores[indexOf(flags.order, 'wis')]"
          ability.cha.score: "flags.scores[indexOf(flags.order, 'cha')]"
      - { id: picks, kind: choice, options: { pending: {} }, random: params.random }
      # Each class adds its own equipment to this step.
      - id: kit
        kind: changes
        sheet: proposed
        tags: [starting-kit]
        changes:
          - { type: addItem, entry: { item: '@gear.travel-pack' } }
          - { type: set, field: gold, value: 15 }
      - id: finish
        kind: changes
        sheet: proposed
        changes:
          - { type: set, field: hp.current, value: hp.max }
          - type: set
            forEach: keysOf('use')
            when: "fieldOf('uses.{use}.max', x) > 0"
            field: { formula: "'uses.' + x + '.left'" }
            value: "fieldOf('uses.{use}.max', x)"
          - { type: finishCreation }

  - id: create-monster
    tags: [downtime]
    available: character.creating && level == 0
    steps:
      - id: finish
        kind: changes
        changes:
          - { type: set, field: creature.monster, value: true }
          - { type: set, field: hp.base, value: 10 }
          - { type: set, field: hp.current, value: 10 }
          - { type: finishCreation }
