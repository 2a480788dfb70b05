id: templates.plus-one-weapon
type: template
appliesTo: { type: weapon }
fields: { enchantment: 1 }
effects:
  - { target: { rolls: [attack], from: self }, op: add, value: 1 }
  - {
      target: { rolls: [damage-roll], from: self },
      op: add,
      value: 1,
      tags: [{ formula: params.damageType }],
    }
