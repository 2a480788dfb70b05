description: A reread roll names a step of its action, and a release a step that holds its changes
specVersion: 0.1.0
call: loadRuleset
packs:
  - inline:
      manifest: { id: game, version: 1.0.0, specVersion: 0.1.0, license: CC0-1.0, defaultLanguage: en }
      rules:
        resultBands: { any: [{ id: done, when: true }] }
        actions:
          - { id: inner, steps: [{ id: roll, kind: roll, parts: [{ dice: 1d6 }] }] }
          - id: outer
            steps:
              - { id: held, kind: action, use: inner, hold: true }
              - { id: loose, kind: action, use: inner }
              - { id: again, kind: roll, of: held/roll, bands: any }
              - { id: lost, kind: roll, of: none/roll, bands: any }
              - { id: pass, kind: changes, release: { steps: [held, loose] } }
      content: []
