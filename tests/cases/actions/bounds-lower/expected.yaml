log:
  [
    {
      total: 15,
      bounds: [{ source: { type: situational, id: test-skirmish:bounded }, op: atMost, value: 15 }],
    },
  ]
