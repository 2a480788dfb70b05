description: Held content runs its holder effects, and applied content its applied ones while it is on
specVersion: 0.1.0
call: computeSheet
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        fields: { mine: { type: integer }, received: { type: integer } }
        contentTypes: { spell: {} }
      content:
        - id: gift
          type: spell
          effects:
            - { target: mine, op: add, value: 1 }
            - { target: received, op: add, value: 10, scope: applied }
