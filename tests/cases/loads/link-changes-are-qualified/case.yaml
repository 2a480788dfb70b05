description: "Changes for a linked character name its fields in full, and aren't looked up here"
specVersion: 0.1.0
call: loadRuleset
packs:
  - inline:
      manifest: { id: game, version: 1.0.0, specVersion: 0.1.0, license: CC0-1.0, defaultLanguage: en }
      rules:
        links: { crew: { fields: {} } }
        fields: { heat: { type: integer, input: true } }
        actions:
          - id: boast
            steps:
              - id: send
                kind: changes
                to: { link: crew }
                changes: [{ type: adjust, field: 'crew:heat', by: 1 }, { type: adjust, field: heat, by: 1 }]
      content: []
