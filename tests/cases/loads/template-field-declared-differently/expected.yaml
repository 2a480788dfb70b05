errors:
  - { code: template-field-mismatch, path: /packs/1/rules }
