id: features.fey-blood
type: feature
effects:
  - { target: { rolls: [against.charm] }, op: rollModifier, value: { kind: advantage } }
