options:
  - {
      option: might,
      eligible: false,
      reasons: [{ code: prerequisite-not-met, id: test:training/raise/might/cap }],
    }
  - { option: wits, eligible: true, reasons: [] }
