issues:
  - { code: prerequisite-not-met, id: test:below/never }
  - { code: prerequisite-not-met, id: test:gifted/raise/might/cap }
  - { code: prerequisite-not-met, id: test:brute/strong }
  - { code: prerequisite-not-met, id: test:below/never }
