id: armor.vest
type: armor
state:
  broken: { type: boolean, default: false }
effects:
  - id: hold
    target: { incoming: { fields: [hp.current], tags: [damage] } }
    op: multiply
    value: 0
    when: self.equipped && !self.broken && -incoming.amount < 5
  - id: break
    target: { incoming: { fields: [hp.current], tags: [damage] } }
    op: add
    value: 5
    when: self.equipped && !self.broken && -incoming.amount >= 5
    then: [{ type: setState, entry: self, key: broken, value: true }]
