errors:
  - { code: invalid-family }
  - { code: invalid-family }
  - { code: invalid-family }
  - { code: invalid-family }
