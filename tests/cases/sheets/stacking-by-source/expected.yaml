values:
  test:guard:
    value: 4
    breakdown:
      - { op: add, value: 3, source: { type: item, id: test:ward } }
      - { op: add, value: 1, source: { type: item, id: test:shell } }
  test:harm: { value: 1d4 + 2d6 } # 7 beats 6.5 and 6
