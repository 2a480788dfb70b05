log:
  - by: app
    faces: [9]
    total: 14
    items: [{ faces: [{ value: 14, kept: true, set: true }, { value: 9, kept: false }] }]
