options:
  - { option: test:b, eligible: true, picked: false, recommended: false, reasons: [] }
  - { option: test:c, eligible: true, picked: true, recommended: false, reasons: [] }
  - { option: test:a, eligible: true, picked: false, recommended: true, reasons: [] }
min: 1
