id: features.brave
type: feature
effects:
  - { target: { rolls: [against.fear] }, op: rollModifier, value: { kind: advantage } }
