id: runes.flaming
type: template
appliesTo: { type: weapon }
effects:
  - { target: { rolls: [damage], from: self }, op: add, value: 1d6, tags: [damage.fire] }
  - target: { steps: [hit], from: self }
    op: changes
    value:
      to: self
      changes: [{ type: adjustState, entry: self, key: notches, by: 1 }]
