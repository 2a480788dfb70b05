specVersion: 0.1.0
id: hero
packs: [{ id: game, version: 1.0.0 }]
homebrew:
  content:
    - {
        id: pike,
        type: arms,
        fields: { heft: 3, cost: 5, reach: near },
        effects: [{ target: load, op: add, value: item.heft+1 }],
      }
    - { id: saw, type: tool, fields: { heft: 1 } }
