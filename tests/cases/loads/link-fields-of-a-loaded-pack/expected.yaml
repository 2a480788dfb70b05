errors:
  - { code: link-field-mismatch }
  - { code: link-field-mismatch }
