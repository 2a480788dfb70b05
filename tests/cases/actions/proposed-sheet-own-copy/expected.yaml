outcome: { result: broken, data: { before: 0, after: 2, kept: false } }
