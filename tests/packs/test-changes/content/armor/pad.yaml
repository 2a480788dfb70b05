id: armor.pad
type: armor
state:
  wear: { type: integer, default: 0, max: 10 }
effects:
  - target: { incoming: { tags: [damage] } }
    op: add
    value: 2
    stackKey: ward
    then: [{ type: adjustState, entry: self, key: wear, by: -incoming.amount }]
