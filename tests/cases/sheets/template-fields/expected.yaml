values:
  test:price: { value: 205 }
  test:plain: { breakdown: [{ op: add, value: 105, source: { type: template, id: test:rune, entry: a } }] }
copies: { a: { bonus: 2, demanding: false, tagged: true } }
