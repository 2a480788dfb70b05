needs:
  dice:
    - { count: 1, sides: 8, tags: [test.main] }
    - { count: 1, sides: 12, tags: [test.main] }
    - { count: 1, sides: 20, tags: [test.main] }
    - { count: 1, sides: 6, tags: [test.side] }
  items: [{ sides: 8, steppedFrom: 4 }, { sides: 12, steppedFrom: 10 }, { sides: 20 }, { sides: 6 }]
