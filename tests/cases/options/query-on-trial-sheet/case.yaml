description: A query that reads the character is asked with each option picked
specVersion: 0.1.0
call: listOptions
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        fields: { spent: { type: integer } }
        contentTypes:
          feat:
            { fields: { cost: { type: integer } }, effects: [{ target: spent, op: add, value: item.cost }] }
        choices: [{ id: feats, pick: 2, from: { type: feat, where: spent <= 3 } }]
      content:
        - { id: a, type: feat, fields: { cost: 2 } }
        - { id: b, type: feat, fields: { cost: 1 } }
        - { id: c, type: feat, fields: { cost: 2 } }
input:
  choice: { choice: [feats] }
