ok: true
character: { features: [{ id: spare, item: 'game:lamp' }, { id: game-lamp, item: 'game:lamp' }] }
report: { steps: [] }
