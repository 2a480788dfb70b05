description: "The ruleset lists each pack's credit, and its notices in written order"
specVersion: 0.1.0
call: loadRuleset
packs:
  - inline:
      manifest:
        {
          id: game,
          version: 1.0.0,
          specVersion: 0.1.0,
          license: CC0-1.0,
          defaultLanguage: en,
          credit: By us,
          notices: { zeta: Last, alpha: First },
        }
      rules: {}

      content: []
