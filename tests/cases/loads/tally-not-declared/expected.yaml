errors:
  - { code: unknown-tally, path: /packs/0/rules }
