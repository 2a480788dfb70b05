values: { test:power: { value: 2 } }
issues:
  - { code: content-hidden, id: test:old }
  - { code: content-hidden, id: test:old }
  - { code: content-hidden, id: test:old }
