outcome: { result: rolled, data: { total: 13, kept: [6, 4, 3] } }
