ok: true
character: { followUps: null }
