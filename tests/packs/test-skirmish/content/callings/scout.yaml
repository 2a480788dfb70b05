id: callings.scout
type: calling
fields: { vigor: 2 }
choices:
  - { id: terrain, pick: 2, from: { values: [hills, marsh, woods] } }
