ok: true
character: { values: { 'game:strength': 4, 'game:rolled': 8 } }
