log:
  - total: 11
    items:
      - { value: 10 }
      - value: 1
        source: { type: field, id: test-skirmish:wits }
        tags: [ability]
        replaces: [{ kind: flat, value: 3, source: { type: field, id: test-skirmish:might } }]
