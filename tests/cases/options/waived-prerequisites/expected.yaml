options: [{ option: test:hard, eligible: true, reasons: [] }]
