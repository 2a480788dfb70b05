id: fighting-styles.defense
type: fightingStyle
effects:
  - { target: ac, op: add, value: 1, when: armor.worn > 0 }
