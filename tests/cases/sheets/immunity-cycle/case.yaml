description: Entries that block each other in a cycle are decided for the cycle's earliest member
specVersion: 0.1.0
call: computeSheet
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        contentTypes: { state: {} }
      content:
        - { id: bystander, type: state }
        - { id: rock, type: state, immuneTo: [{ id: blunts, items: [scissors], scope: applied }] }
        - { id: paper, type: state, immuneTo: [{ id: wraps, items: [rock], scope: applied }] }
        - { id: scissors, type: state, immuneTo: [{ id: cuts, items: [paper, bystander], scope: applied }] }
