description: '`each` and `to` name declared roles, but for `to: target`, and a handoff needs `each`'
specVersion: 0.1.0
call: loadRuleset
packs:
  - inline:
      manifest: { id: game, version: 1.0.0, specVersion: 0.1.0, license: CC0-1.0, defaultLanguage: en }
      rules:
        tags: [hit]
        actions:
          - id: shout
            steps:
              - { id: a, kind: changes, to: target, tags: [hit] }
              - { id: b, kind: changes, to: ally, tags: [hit] }
              - { id: c, kind: changes, each: target, tags: [hit] }
              - { id: d, kind: action, use: shout, as: participant }
      content: []
