errors:
  - { code: duplicate-pack }
