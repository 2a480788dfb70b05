values: { test:health: { value: 5 } }
effects:
  - source: &own { type: item, id: test:luck, entry: own }
    target: { rolls: [attack] }
    op: rollModifier
    value: { kind: advantage }
  - { source: *own, target: { incoming: { tags: [fire] } }, op: multiply, value: 0.5 }
  - { source: *own, target: { choices: [cost] }, op: option, value: { id: free } }
  - { source: *own, target: { steps: [cost] }, op: changes, value: { changes: [{ type: finishCreation }] } }
  - { source: &cast { type: item, id: test:luck }, target: { rolls: [attack] }, op: add, value: 1d4 }
  - { source: *cast, target: { rolls: [attack] }, op: add, value: 1d4, suppressed: true }
