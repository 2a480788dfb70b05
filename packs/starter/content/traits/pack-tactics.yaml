id: traits.pack-tactics
type: feature
tags: [teamwork]
effects:
  - {
      target: { rolls: [attack] },
      op: rollModifier,
      value: { kind: advantage },
      when: situational.allyNearTarget,
    }
