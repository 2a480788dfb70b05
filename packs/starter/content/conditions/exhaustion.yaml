id: conditions.exhaustion
type: condition
state:
  level: { type: integer, default: 1, min: 1, max: 6 }
reapply: { state: { level: add } }
effects:
  - { target: { rolls: [check] }, op: rollModifier, value: { kind: disadvantage }, scope: applied }
  - {
      target: { fields: { where: "'speed' in item.tags" } },
      op: multiply,
      value: 0.5,
      scope: applied,
      when: self.level >= 2,
    }
  - {
      target: { rolls: [attack, save] },
      op: rollModifier,
      value: { kind: disadvantage },
      scope: applied,
      when: self.level >= 3,
    }
  - { target: hp.max, op: multiply, value: 0.5, scope: applied, when: self.level >= 4 }
  - { target: status, op: grant, value: { tag: status.drained }, scope: applied, when: self.level >= 4 }
  - {
      target: { fields: { where: "'speed' in item.tags" } },
      op: atMost,
      value: 0,
      scope: applied,
      when: self.level >= 5,
    }
  - { target: status, op: grant, value: { tag: status.dead }, scope: applied, when: self.level == 6 }
  - { target: status, op: grant, value: { tag: status.incapacitated }, scope: applied, when: self.level == 6 }
