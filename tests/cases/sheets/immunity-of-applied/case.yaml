description: An applied immunity blocks entries before and after it, never itself, and nothing while it is blocked
specVersion: 0.1.0
call: computeSheet
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        contentTypes: { state: {} }
      content:
        - { id: calm, type: state }
        - { id: poison, type: state, immuneTo: [{ id: restless, items: [calm], scope: applied }] }
        - { id: stone, type: state, immuneTo: [{ id: inert, items: [poison, stone], scope: applied }] }
