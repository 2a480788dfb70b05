description: The breakdown leaves out what changes nothing, and `effects` only what is switched off
specVersion: 0.1.0
call: computeSheet
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        fields: { power: { type: integer, input: true, default: 10 } }
        contentTypes: { gear: { carried: true, equippable: true } }
      content:
        - id: belt
          type: gear
          effects:
            - { target: power, op: add, value: 5, when: self.equipped }
            - { target: power, op: add, value: 0 }
            - { target: power, op: multiply, value: 1 }
            - { target: power, op: atLeast, value: 10 }
