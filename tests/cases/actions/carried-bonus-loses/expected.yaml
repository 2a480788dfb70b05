# athletics is might 3 + 2, + 2 for the talent, which the inspiration's 3 replaces.
log:
  - total: 18
    items:
      - { value: 10 }
      - {
          value: 5,
          dropped: [{ source: { type: item, id: test-skirmish:talents.athlete, entry: a }, value: 2 }],
        }
      - { value: 3, source: { type: situational, id: test-skirmish:inspired } }
