errors:
  - { code: spec-version-unsupported }
