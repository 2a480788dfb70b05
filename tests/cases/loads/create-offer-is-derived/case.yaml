description: 'An offer to create a linked character needs `while`, and no other trigger'
specVersion: 0.1.0
call: loadRuleset
packs:
  - inline:
      manifest: { id: game, version: 1.0.0, specVersion: 0.1.0, license: CC0-1.0, defaultLanguage: en }
      rules:
        links: { pet: { fields: {} } }
        actions: [{ id: make, steps: [{ id: done, kind: outcome, result: "'made'" }] }]
        creation: [{ id: pet, action: make }]
        followUps:
          - { id: sound, while: true, create: { link: pet, start: pet } }
          - { id: moment, becomes: true, create: { link: pet, start: pet } }
      content: []
