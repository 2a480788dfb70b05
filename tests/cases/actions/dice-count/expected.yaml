log:
  - total: 1
    items:
      - faces:
          - { value: 5, success: true }
          - { value: 6, success: true }
          - { value: 1, failure: true }
          - { value: 3 }
