valueErrors: [test:reader, test:a, test:b, test:ratio, test:guarded]
values:
  test:reader: { error: { code: circular-formula } }
  test:a: { error: { code: circular-formula } }
  test:b: { error: { code: circular-formula } }
  test:guarded: { error: { code: division-by-zero } }
  test:fine: { value: 3 }
errors: []
