outcome: { result: rolled, data: { total: 15, kept: [10, 5] } }
