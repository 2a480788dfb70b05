description: Situational choices are offered when their condition holds, and not when it fails
specVersion: 0.1.0
call: computeSheet
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        fields: { omens: { type: integer, input: true } }
        situational:
          - { id: cover, type: boolean }
          - { id: omen, type: boolean, available: omens > 0 }
          - { id: broken, type: boolean, available: 1 % omens == 0 }
          - { id: dodge, type: boolean, available: omens == 0, incoming: { fields: [omens] } }
      content: []
