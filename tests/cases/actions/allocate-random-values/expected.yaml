needs:
  allocate:
    fields:
      [
        { id: test-skirmish:might, value: 3, input: 3 },
        { id: test-skirmish:wits, value: 1, input: 1 },
        { id: test-skirmish:grace, value: 0, input: 0 },
      ]
    values: [2, 1, 0]
    recommended: { test-skirmish:might: 1, test-skirmish:wits: 0, test-skirmish:grace: 2 }
log:
  [
    { draw: { among: [test-skirmish:might, test-skirmish:wits, test-skirmish:grace] } },
    { draw: { among: [test-skirmish:might, test-skirmish:wits] } },
  ]
