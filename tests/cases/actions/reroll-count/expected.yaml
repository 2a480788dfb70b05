outcome: { result: rolled, data: { total: 14, kept: [3, 6, 5] } }
