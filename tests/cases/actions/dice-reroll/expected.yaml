outcome: { result: rolled, data: { total: 5, kept: [4, 1] } }
