values:
  test:known: { value: [test:a, test:b, test:d], base: [test:d] }
  test:marks: { value: [old, sharp] }
  test:watched: { value: [test:level] }
