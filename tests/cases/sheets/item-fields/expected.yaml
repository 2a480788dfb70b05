copies: { a: { weight: 1.5, most: 10, rare: false } }
