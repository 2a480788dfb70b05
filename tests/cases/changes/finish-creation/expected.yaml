ok: true
issues: []
character: { creating: null }
