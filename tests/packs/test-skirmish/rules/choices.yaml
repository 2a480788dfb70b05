actions:
  - id: push
    steps:
      - { id: setup, kind: branch, cases: [{ when: true, flags: { paid: 0 } }] }
      - id: cost
        kind: choice
        tags: [cost]
        options:
          - id: strain
            flags: { paid: 2 }
            changes: [{ type: adjust, field: stress, by: flags.paid }]
          - { id: bleed, when: hp.current > 10 }
          - { id: yield }
        recommend: "'strain'"
        changes: [{ type: adjust, field: hp.current, by: -1 }]
      - { id: end, kind: outcome, result: steps.cost.picked, data: { paid: flags.paid } }

  - id: hone
    params:
      least: { type: integer, default: 0 }
    steps:
      - id: blade
        kind: choice
        options: { copies: { type: weapon, where: self.notches > picks } }
        repeat: { max: 3, min: params.least }
        prefer: self.notches - picks
        changes: [{ type: adjustState, entry: picked, key: notches, by: -1 }]
      - { id: end, kind: outcome, result: "'honed'", data: { picked: steps.blade.picked } }

  - id: create
    available: character.creating
    params:
      random: { type: boolean, default: false }
    steps:
      - id: calling
        kind: choice
        options: { content: { type: calling } }
        random: params.random
        changes: [{ type: addItem, entry: { id: calling, item: picked.id } }]
      - { id: picks, kind: choice, options: { pending: {} }, random: params.random }
      - id: train
        kind: changes
        changes: [{ type: adjust, field: might, by: steps.calling.item.vigor }]
      - id: finish
        kind: changes
        sheet: proposed
        changes:
          - { type: set, field: hp.current, value: hp.max }
          - { type: finishCreation }

  - id: catch-up
    steps:
      - { id: picks, kind: choice, options: { pending: {} } }
      - { id: end, kind: outcome, result: "'done'", data: { picked: steps.picks.picked } }

  - id: train
    params:
      random: { type: boolean, default: false }
    steps:
      - id: points
        kind: allocate
        fields: { type: field, where: "'stat' in item.tags" }
        budget: 3
        limit: max(0, 4 - field.value)
        cost: '[0, 1, 3, 6][amount]'
        random: params.random

  - id: dabble
    steps:
      - id: points
        kind: allocate
        fields: { type: field, where: "'stat' in item.tags" }
        budget: 2
        spend: upTo
        recommend: { wits: 1 }

  - id: array
    params:
      random: { type: boolean, default: false }
    steps:
      - id: nothing
        kind: allocate
        fields: { type: field, where: "'skill' in item.tags" }
        values: [1]
      - id: scores
        kind: allocate
        fields: { type: field, where: "'stat' in item.tags" }
        values: [2, 1, 0]
        random: params.random

  - id: study
    params:
      copy: { type: string }
    steps:
      - id: picks
        kind: choice
        options: { pending: { entry: params.copy } }
        recommend: "choice.id == 'terrain' ? options[size(options) - 1] : ''"
      - { id: end, kind: outcome, result: "'done'", data: { paths: steps.picks.paths } }
