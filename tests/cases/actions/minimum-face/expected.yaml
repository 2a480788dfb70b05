outcome: { result: rolled, data: { total: 5, kept: [3, 2] } }
