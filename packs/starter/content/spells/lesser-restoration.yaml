id: spells.lesser-restoration
type: spell
tags: [list.cleric, domain]
fields:
  level: 2
  targets: 1
effects:
  - target: { steps: [spell.lands] }
    op: changes
    when: action.item.id == item.id
    stackKey: source
    value:
      changes:
        - type: removeEffect
          applied:
            where: item.id in [@conditions.blinded, @conditions.deafened, @conditions.paralyzed, @conditions.poisoned]
            limit: 1
