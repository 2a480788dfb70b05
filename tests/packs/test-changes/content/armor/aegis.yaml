id: armor.aegis
type: armor
effects:
  - { target: { incoming: { tags: [damage] } }, op: add, value: 1d4, stackKey: ward }
