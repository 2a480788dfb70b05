values: { test:count: { value: 31 } }
pending: []
issues:
  - { code: option-not-eligible, id: rules/fixed }
  - { code: option-not-eligible, id: rules/reading }
  - { code: option-not-eligible, id: rules/gated }
  - { code: option-not-eligible, id: rules/valued }
  - { code: option-not-eligible, id: rules/computed }
