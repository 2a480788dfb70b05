id: knacks.swarm
type: knack
followUps:
  - id: swarm
    on: { field: temp }
    changes:
      - { type: adjust, field: xp, by: x, forEach: '[1, 2, 3]' }
