options:
  - { option: test:climb, eligible: true, picked: true, recommended: false, reasons: [] }
  - { option: test:swim, eligible: true, picked: false, recommended: true, reasons: [] }
