errors:
  - { code: circular-extends }
