id: features.arcane-magic
type: feature
effects:
  - { target: casting.ability, op: set, value: "'int'" }
  - { target: uses.slot1.max, op: add, value: self.level + 1 }
  - { target: uses.slot2.max, op: add, value: 2, when: self.level >= 3 }
choices:
  - id: cantrips
    pick: 3
    unique: cantrips
    from: { type: spell, where: "item.level == 0 && 'list.wizard' in item.tags" }
  - id: prepared
    # The list is short, so a gifted caster need not fill every place.
    pick: { min: 'min(casting.prepared, self.level + 3)', max: casting.prepared }
    from:
      type: spell
      where: "item.level in [1, 2] && 'list.wizard' in item.tags"
    eligible: item.level == 1 || level >= 3
