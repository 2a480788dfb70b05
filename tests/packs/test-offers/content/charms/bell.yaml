id: charms.bell
type: charm
actions:
  - id: ring
    available: self.cracks == 0
    steps: [{ id: end, kind: outcome, result: "'done'" }]
followUps:
  - { id: toll, on: { field: temp }, action: ring }
  - { id: polish, while: self.cracks == 1, changes: [{ type: setState, entry: self, key: cracks, value: 0 }] }
