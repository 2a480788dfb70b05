id: fighting-styles.dueling
type: fightingStyle
effects:
  - target: { rolls: [damage-roll.weapon] }
    op: add
    value: 2
    tags: [{ formula: params.damageType }]
    when: >-
      has(roll.self.bothHands) && !roll.item.ranged && !situational.offHand
        && !roll.self.bothHands && !('property.two-handed' in roll.item.tags)
