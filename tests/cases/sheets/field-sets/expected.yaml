values:
  {
    test:climb: { value: 7 },
    test:swim: { value: 3.5 },
    test:speed: { value: 30 },
    homebrew:sail: { value: 1 },
  }
competing: { test:climb: [{ options: [test:keen#all@test:climb, test:keen#1] }], test:swim: [] }
effects:
  - {
      source: &a { type: item, id: test:keen, entry: a },
      target: test:climb,
      op: add,
      value: 1,
      suppressed: true,
    }
  - { source: *a, target: test:swim, op: add, value: 1 }
  - { source: *a, target: homebrew:sail, op: add, value: 1 }
  - { source: *a, target: test:climb, op: add, value: 2 }
