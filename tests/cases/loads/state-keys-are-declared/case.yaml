description: "A grant's state and `reapply` name state keys of their content, and only numbers add"
specVersion: 0.1.0
call: loadRuleset
packs:
  - inline:
      manifest: { id: game, version: 1.0.0, specVersion: 0.1.0, license: CC0-1.0, defaultLanguage: en }
      rules:
        contentTypes: { condition: { state: { value: { type: integer }, by: { type: string } } } }
      content:
        - { id: sick, type: condition, reapply: { match: [by], state: { value: add } } }
        - { id: venom, type: condition, grants: [{ item: sick, state: { value: 1, stage: 2 } }] }
        - { id: slow, type: condition, reapply: { match: [kind], state: { by: add } } }
