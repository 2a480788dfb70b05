values:
  test:guard:
    breakdown:
      - { op: add, value: 1, source: &shield { type: item, id: test:shield, entry: a } }
      - { op: add, value: 2, source: *shield }
activations:
  - { item: test:shield, entry: a, via: copy }
  - { item: test:first, entry: a, via: grant, parent: 0 }
  - { item: test:second, entry: a, via: grant, parent: 0 }
