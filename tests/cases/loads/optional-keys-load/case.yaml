description: "A manifest's homepage, a field's `except`, and the prompts of a choice and of steps all load"
specVersion: 0.4.1
call: loadRuleset
packs:
  - inline:
      manifest:
        id: game
        version: 1.0.0
        specVersion: 0.4.1
        license: CC0-1.0
        defaultLanguage: en
        homepage: https://example.org/game
      rules:
        tags: [weather.rain, weather.gale, craft]
        fields:
          knots: { type: integer, input: true, default: 1, tags: [craft] }
          endures: { type: set, of: tag, members: { under: [weather], except: [weather.gale] } }
        choices:
          - { id: rig, prompt: prompts.rig, from: { options: [{ id: gaff }, { id: lateen }] } }
        actions:
          - id: practise
            steps:
              - { id: where, kind: choice, prompt: prompts.where, options: [{ id: deck }, { id: shore }] }
              - id: points
                kind: allocate
                prompt: prompts.points
                fields: { type: field, where: "'craft' in item.tags" }
                budget: 1
      content: []
      i18n:
        en: { prompts.rig: 'Which rig?', prompts.where: 'Where?', prompts.points: 'On what?' }
