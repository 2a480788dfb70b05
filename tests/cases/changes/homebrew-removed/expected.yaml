ok: true
character: { homebrew: null, inventory: [] }
