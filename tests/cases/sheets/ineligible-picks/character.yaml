specVersion: 0.1.0
id: tester
packs: [{ id: test, version: 1.0.0 }]
choices:
  fixed: [{ option: test:hard }]
  reading: [{ option: test:hard }]
  gated: [{ option: test:hard }]
  valued: [{ option: 2 }]
  computed: [{ option: 2 }]
  own: [{ option: a }]
