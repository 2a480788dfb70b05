outcome: { result: empty, data: { total: 3, kept: [3] } }
