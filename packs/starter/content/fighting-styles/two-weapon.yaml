id: fighting-styles.two-weapon
type: fightingStyle
effects:
  - { target: fighter.ambidextrous, op: set, value: true }
