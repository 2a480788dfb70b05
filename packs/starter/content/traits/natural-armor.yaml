id: traits.natural-armor
type: feature
state:
  bonus: { type: integer, default: 1, min: 0 }
effects:
  - { target: ac, op: set, value: 10 + ability.dex.mod + self.bonus }
