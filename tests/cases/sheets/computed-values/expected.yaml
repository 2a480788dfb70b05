copies: { a: { quality: 2, scale: 3 }, b: { quality: 4, scale: 5, title: rank 4 } }
errors: [formula-error, formula-error, formula-error]
