ok: true
followUps: []
character: { followUps: [{ id: down-7, followUp: test-offers:down }] }
