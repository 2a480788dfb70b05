ok: true
character: { packs: [{ id: game, version: 2.0.0 }], values: { 'game:c': 5 } }
report:
  values: []
  steps:
    [
      { pack: game, from: 1.2.0, to: 1.5.0, op: renameField },
      { pack: game, from: 1.6.0, to: 2.0.0, op: renameField },
    ]
