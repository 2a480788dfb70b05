description: Applied content grants applied content, giving it state; a value that fails leaves the entry's
specVersion: 0.1.0
call: computeSheet
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        fields: { speed: { type: integer, formula: 100 } }
        contentTypes:
          { state: { state: { value: { type: integer, default: 1 }, stage: { type: integer, default: 1 } } } }
      content:
        - { id: slow, type: state, effects: [{ target: speed, op: add, value: -self.value, scope: applied }] }
        - { id: sick, type: state, grants: [{ item: slow, scope: applied }] }
        - id: venom
          type: state
          grants:
            - { item: sick, scope: applied, when: self.stage == 2, state: { value: self.stage * 10 } }
            - { item: slow, scope: applied, when: self.stage == 1 }
            - { item: slow, scope: applied, state: { value: 1 % (self.stage - 2) } }
            - { item: slow }
