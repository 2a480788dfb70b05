log:
  - total: 5
    items:
      - count: 3
        faces:
          - { value: 2 }
          - { value: 5, source: { type: situational, id: test-skirmish:pool } }
          - { value: 3, source: { type: situational, id: test-skirmish:pool } }
