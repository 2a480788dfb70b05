id: features.iron-gut
type: feature
effects:
  - { target: defenses.resistant, op: grant, value: { tag: damage.poison } }
  - { target: { rolls: [against.poison] }, op: rollModifier, value: { kind: advantage } }
