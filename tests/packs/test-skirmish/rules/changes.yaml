actions:
  - id: recover
    steps:
      - { id: rest, kind: changes, changes: [{ type: set, field: stress, value: 0 }] }

  - id: swap
    params:
      a: { type: id, of: field }
      b: { type: id, of: field }
    steps:
      - id: swap
        kind: changes
        changes:
          - { type: set, field: { formula: params.a.id }, value: params.b.value }
          - { type: set, field: { formula: params.b.id }, value: params.a.value }

  - id: grow
    params:
      fields: { type: set, of: string }
    steps:
      - id: grow
        kind: changes
        changes: [{ type: adjust, forEach: params.fields, when: x != 'grace', field: { formula: x }, by: 1 }]

  - id: loot
    params:
      item: { type: string, default: ammo.arrows }
    steps:
      - id: take
        kind: changes
        changes:
          - { type: addItem, entry: { item: params.item, quantity: might + 10 } }
          - { type: addItem, entry: { item: params.item } }
          - type: addItem
            entry:
              {
                item: "'weapons.sword'",
                equipped: true,
                templates: [runes.flaming],
                state: { notches: wits },
              }
          - type: addItem
            entry:
              {
                id: trade,
                item: "'callings.scout'",
                choices: { terrain: [{ option: { formula: "'marsh'" } }] },
              }

  - id: tinker
    params:
      copy: { type: string }
    steps:
      - id: work
        kind: changes
        changes:
          - { type: applyTemplate, entry: { formula: params.copy }, template: "'runes.flaming'" }
          - { type: removeTemplate, entry: { formula: params.copy }, template: "'runes.flaming'" }
          - { type: equip, copies: { type: weapon }, equipped: might > 5 }
          - { type: setQuantity, entry: quiver, value: might }
          - { type: removeItem, copies: { type: ammo, where: self.quantity == 0 } }
          - { type: unchoose, path: { entry: trade, choice: [terrain] } }
          - { type: choose, path: { entry: trade, choice: "['terr' + 'ain']" }, option: "'hills'" }

  - id: curse
    params:
      level: { type: integer, optional: true }
    participants:
      target: {}
    steps:
      - id: curse
        kind: changes
        to: target
        changes:
          - type: applyEffect
            source: "'conditions.blessed'"
            active: false
            state: { level: 'size(batch.adjustments) + (has(params.level) ? params.level : 0)' }
          - { type: applyEffect, source: "'elsewhere:conditions.hexed'", state: { level: wits } }

  - id: cleanse
    params:
      condition: { type: id, of: condition, where: 'item.id != @conditions.doomed' }
    steps:
      - id: cleanse
        kind: changes
        changes:
          - { type: removeEffect, applied: { where: item.id == params.condition, limit: 1 } }
          - { type: toggleEffect, applied: { where: 'item.id == @conditions.doomed' }, active: false }
          - { type: adjustState, applied: { where: self.level > 1 }, key: level, by: -self.level + might }
          - { type: setState, applied: { where: true }, key: level, value: wits }

  - id: boast
    steps:
      - id: fame
        kind: changes
        to: { link: company }
        changes:
          - { type: adjust, field: 'company:renown', by: 'has(links.company) ? links.company.renown + 1 : 1' }

  - id: overreach
    steps:
      - { id: drop, kind: changes, changes: [{ type: removeItem, entry: nothing }] }
      - { id: look, kind: changes, sheet: proposed, changes: [{ type: set, field: stress, value: might }] }

  - id: label
    params:
      tag: { type: string }
    results: [fine]
    steps:
      - id: mark
        kind: changes
        changes:
          [{ type: adjust, field: stress, by: 1, tags: [tired, { formula: '[params.tag, params.tag]' }] }]
      - { id: end, kind: outcome, result: "params.tag == 'cost' ? params.tag : 'fine'" }

  - id: suffer
    params:
      kind: { type: id, of: tag, members: { under: [damage] } }
    steps:
      - id: hurt
        kind: changes
        changes: [{ type: adjust, field: hp.current, by: -1, tags: [{ formula: params.kind }] }]

  - id: dull
    params:
      kind: { type: enum, values: [edge, blunt], optional: true }
    steps:
      - id: dull
        kind: changes
        changes:
          - {
              type: setState,
              copies: { type: weapon, where: item.kind == params.kind },
              key: edge,
              value: "'dull'",
            }
          - { type: setState, picks: { where: self.hoarse }, key: hoarse, value: false }
