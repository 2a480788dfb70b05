# (10 + 3) * 2 = 26, raised to the highest floor, then lowered to the lowest ceiling.
values:
  test:power:
    value: 35
    base: 1
    breakdown:
      - { op: set, value: 10, source: &all { type: item, id: test:all, entry: a } }
      - { op: add, value: 3, source: *all }
      - { op: multiply, value: 2, source: *all }
      - { op: atLeast, value: 50, source: *all }
      - { op: atMost, value: 35, source: *all }
