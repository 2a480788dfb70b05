ok: true
character: { inventory: [{ id: axe, item: 'game:axe', templates: ['game:sharp'] }] }
report: { errors: [] }
