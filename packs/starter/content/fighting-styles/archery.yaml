id: fighting-styles.archery
type: fightingStyle
effects:
  - { target: attack.ranged, op: add, value: 2 }
