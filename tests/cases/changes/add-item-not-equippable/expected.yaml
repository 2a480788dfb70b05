ok: false
errors: [not-equippable]
