log:
  - total: 4
    tallies:
      - name: effect
        value: 2
        sources:
          - { source: { type: situational, id: test-skirmish:potent }, op: add, value: 2 }
          - { source: { type: situational, id: test-skirmish:potent }, op: add, value: 1 }
          - { source: { type: situational, id: test-skirmish:potent }, op: atMost, value: 2 }
