description: Copies count against their type's limits whatever their quantity; picks don't, and a failed limit is none
specVersion: 0.1.0
call: computeSheet
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        fields: { slots: { type: integer, formula: 1 } }
        contentTypes:
          class: { copies: { max: slots, perItem: 1 } }
          style: { copies: { max: 0 } }
          ammo: { carried: true, copies: { max: 1, perItem: 1 % (slots - 2) } }
        effects: [{ target: slots, op: add, value: 1 }]
        choices: [{ id: style, from: { type: style } }]
      content:
        [{ id: a, type: class }, { id: b, type: class }, { id: duel, type: style }, { id: bolt, type: ammo }]
