values:
  test:mine: { value: -1, tags: [dc, attr.dex] }
  test:other: { value: 0, tags: [attr.str] }
  test:broken: { error: { code: unknown-tag }, tags: [dc] }
effects: [{ source: { type: item, id: test:clumsy }, target: test:mine, op: add, value: -1 }]
