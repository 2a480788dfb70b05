options:
  - { option: 3, eligible: true, recommended: false }
  - { option: 2, eligible: true, recommended: true }
  - { option: 1, eligible: true, recommended: false }
