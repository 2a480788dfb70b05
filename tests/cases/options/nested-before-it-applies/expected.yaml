options:
  [{ option: test:hard, eligible: false, reasons: [{ code: prerequisite-not-met, id: test:hard/never }] }]
