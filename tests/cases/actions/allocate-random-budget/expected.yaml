# After wits and might have one each, 1 is left: only grace's first unit costs that little.
log:
  - {
      kind: dice,
      faces: [2],
      draw: { among: [test-skirmish:might, test-skirmish:wits, test-skirmish:grace] },
    }
  - {
      kind: dice,
      faces: [1],
      draw: { among: [test-skirmish:might, test-skirmish:wits, test-skirmish:grace] },
    }
  - {
      kind: allocate,
      by: engine,
      amounts: { test-skirmish:might: 1, test-skirmish:wits: 1, test-skirmish:grace: 1 },
    }
