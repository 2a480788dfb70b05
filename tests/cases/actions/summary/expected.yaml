needs:
  step: roll
  action: test-skirmish:check
  kind: dice
  dice: [{ count: 1, sides: 20 }]
  summary:
    bandSet: test-skirmish:check
    bands:
      - { band: perfect, when: 'roll.kept[0] == 20', tests: [{ of: 'roll.kept[0]', compare: eq, value: 20 }] }
      - { band: close, when: roll.total + 1 == 12 }
      - band: success
        when: 12 <= roll.total && roll.kept[0] > 1
        tests: [{ of: roll.total, compare: ge, value: 12 }, { of: 'roll.kept[0]', compare: gt, value: 1 }]
      - { band: failure, when: 'true', tests: [] }
    flags: { dc: 12 }
