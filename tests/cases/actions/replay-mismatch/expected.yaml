errors: [answer-mismatch]
errorData: [{ index: 1, needs: { step: roll, kind: dice } }]
