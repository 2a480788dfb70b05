ok: true
followUps: []
character:
  followUps:
    - { id: down-1, followUp: test-offers:down }
    - {
        id: toll-1,
        followUp: test-offers:charms.bell#toll,
        source: { type: item, id: test-offers:charms.bell, entry: b },
      }
    - { id: old-1, followUp: gone:old }
