outcome: { result: rolled, data: { stat: test-skirmish:wits } }
log:
  - total: 5
    band: rolled
    bandSet: test-skirmish:check
    summary:
      bandSet: test-skirmish:check
      bands:
        - {
            band: perfect,
            when: 'roll.kept[0] == 20',
            tests: [{ of: 'roll.kept[0]', compare: eq, value: 20 }],
          }
        - { band: rolled, when: 'true', tests: [] }
      flags: { dc: -1 }
