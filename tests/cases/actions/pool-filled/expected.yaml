outcome: { result: rolled, data: { total: 6, kept: [6] } }
