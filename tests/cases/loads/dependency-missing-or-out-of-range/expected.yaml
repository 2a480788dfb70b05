errors:
  - { code: missing-dependency }
  - { code: missing-dependency }
