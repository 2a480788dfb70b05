id: features.sneak-attack
type: feature
effects:
  - { target: rogue.sneakAttack, op: set, value: (ceil(level / 2))d6 }
  - target: { rolls: [damage-roll.weapon] }
    op: add
    value: rogue.sneakAttack
    tags: [{ formula: params.damageType }]
    when: situational.sneakAttack && (roll.item.ranged || 'property.finesse' in roll.item.tags)
