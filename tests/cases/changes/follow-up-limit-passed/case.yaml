description: Eleven follow-ups of nine repeated changes each are past `maxFollowUps`
specVersion: 0.1.0
call: applyChanges
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        fields:
          hits: { type: integer, input: true, default: 0 }
          marks: { type: integer, input: true, default: 0 }
        followUps:
          - id: mark
            on: { field: hits }
            changes: [{ type: adjust, forEach: '[1, 2, 3, 4, 5, 6, 7, 8, 9]', field: marks, by: x }]
      content: []
