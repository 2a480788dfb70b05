# 14 + 1 against 14 and against the default, 10.
outcome: { result: done, data: { dcs: [14, null, 10], bands: [fair, great] } }
log:
  - { step: check/roll, action: test-skirmish:check, faces: [14], total: 15, band: rolled }
  - step: against[0]
    action: test-skirmish:sneak
    by: engine
    of: check/roll
    total: 15
    band: fair
    bandValue: 1
    summary:
      bandSet: test-skirmish:degree
      value: roll.total - 14
      bands:
        - { band: great, when: roll.value >= 5, tests: [{ of: roll.value, compare: ge, value: 5 }] }
        - { band: fair, when: roll.value >= -1, tests: [{ of: roll.value, compare: ge, value: -1 }] }
        - { band: poor, when: 'true', tests: [] }
      flags: { dc: 14 }
  - { step: 'against[2]', of: check/roll, band: great, bandValue: 5 }
