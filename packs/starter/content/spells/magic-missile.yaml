id: spells.magic-missile
type: spell
tags: [list.wizard, missile]
fields:
  level: 1
  targets: 3
  moreTargets: 1
  dice: 1d4 + 1
  damageType: damage.force
effects:
  - target: { steps: [spell.lands] }
    op: changes
    when: action.item.id == item.id
    stackKey: source
    value:
      changes:
        # The darts go round the targets in order, so the first ones get any that are left over.
        - type: adjust
          field: hp.current
          by: >-
            -steps.roll.total * ceil((flags.slot + 2 - indexOf(mapList(participants.target, x.id), participant.id))
              / size(participants.target))
          tags: [damage, damage.force, missile]
