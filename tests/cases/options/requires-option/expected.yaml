options:
  - { option: test:closed, eligible: false, reasons: [{ code: no-eligible-option, id: test:closed/feat }] }
  - { option: test:open, eligible: true, reasons: [] }
