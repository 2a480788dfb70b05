errors: [invalid-link-value]
errorData: [{ role: observer, id: a, field: senses.dc, expected: integer }]
