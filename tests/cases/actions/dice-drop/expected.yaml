outcome: { result: rolled, data: { total: 17, kept: [2, 4, 3, 3, 5] } }
