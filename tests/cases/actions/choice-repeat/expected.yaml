outcome: { result: honed, data: { picked: [b, a, b] } }
log: [{ option: b, index: 0 }, { option: a, index: 1 }, { option: b, index: 2 }]
proposedChanges:
  - { to: self, step: blade, change: { type: adjustState, entry: b, key: notches, by: -1 } }
  - { to: self, step: blade, change: { type: adjustState, entry: a, key: notches, by: -1 } }
  - { to: self, step: blade, change: { type: adjustState, entry: b, key: notches, by: -1 } }
