description: A blocked applied grant is left out with all below it, and a granted immunity counts for its entry
specVersion: 0.1.0
call: computeSheet
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        contentTypes: { perk: {}, state: {} }
      content:
        - { id: alert, type: perk, immuneTo: [{ id: eyes, items: [blind] }] }
        - { id: fear, type: state }
        - { id: charm, type: state }
        - { id: prone, type: state }
        - { id: blind, type: state, immuneTo: [{ id: gaze, items: [charm], scope: applied }] }
        - { id: numb, type: state, immuneTo: [{ id: mind, items: [fear], scope: applied }] }
        - { id: flying, type: state, immuneTo: [{ id: aloft, items: [prone], scope: applied }] }
        - id: asleep
          type: state
          grants:
            [{ item: blind, scope: applied }, { item: numb, scope: applied }, { item: prone, scope: applied }]
