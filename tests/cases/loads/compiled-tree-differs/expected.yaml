errors:
  - { code: formula-error }
