id: fighting-styles.great-weapon
type: fightingStyle
effects:
  - target: { rolls: [damage-roll.weapon] }
    op: rollModifier
    value: { kind: reroll, below: 2, once: true }
    when: >-
      has(roll.self.bothHands) && !params.ranged
        && (roll.self.bothHands && has(roll.item.versatile) || 'property.two-handed' in roll.item.tags)
