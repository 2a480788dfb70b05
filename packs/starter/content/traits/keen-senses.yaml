id: traits.keen-senses
type: feature
effects:
  - {
      target: { rolls: [skill.perception] },
      op: rollModifier,
      value: { kind: advantage },
      when: "!has(params.sense) || params.sense != 'sight'",
    }
