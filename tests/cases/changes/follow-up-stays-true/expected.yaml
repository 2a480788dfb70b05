ok: true
followUps: []
