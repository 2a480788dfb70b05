id: traits.martial-advantage
type: feature
tags: [teamwork]
effects:
  - {
      target: { rolls: [damage-roll.weapon] },
      op: add,
      value: 2d6,
      tags: [{ formula: params.damageType }],
      when: situational.allyNearTarget,
    }
