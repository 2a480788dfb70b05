specVersion: 0.1.0
id: tester
packs: [{ id: test, version: 1.0.0 }]
choices: { gift: [{ option: homebrew:own }] }
homebrew: { content: [{ id: own, type: perk, effects: [{ target: power, op: multiply, value: 5 }] }] }
