id: templates.plus-one-armor
type: template
appliesTo: { type: armor }
fields: { enchantment: 1 }
effects:
  - { target: ac, op: add, value: 1, when: self.equipped }
