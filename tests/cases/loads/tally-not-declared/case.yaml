description: An effect adds only to a tally that its pack sees
specVersion: 0.1.0
call: loadRuleset
packs:
  - inline:
      manifest: { id: game, version: 1.0.0, specVersion: 0.1.0, license: CC0-1.0, defaultLanguage: en }
      rules:
        rollTallies: [effect]
        effects:
          - { target: { rolls: [action], tally: effect }, op: add, value: 1 }
          - { target: { rolls: [action], tally: level }, op: add, value: 1 }
      content: []
