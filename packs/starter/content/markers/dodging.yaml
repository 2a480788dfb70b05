id: markers.dodging
type: marker
effects:
  - target: status
    op: grant
    value: { tag: status.elusive }
    scope: applied
    # `status` cannot read itself, so this goes by speed, which nearly all that incapacitates takes away.
    when: speed.walk > 0 && countList(character.applied, x.active && x.source == @conditions.incapacitated) == 0
    duration: { amount: 1, unit: round }
  - {
      target: { rolls: [save.dex] },
      op: rollModifier,
      value: { kind: advantage },
      scope: applied,
      when: able && speed.walk > 0,
    }
