status: paused
needs: { step: roll, kind: dice, dice: [{ count: 1, sides: 20, tags: [test.main] }] }
log: []
