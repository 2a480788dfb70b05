description: Entries, templates and state that the ruleset can't take are left out
specVersion: 0.1.0
call: computeSheet
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        fields:
          {
            count: { type: integer, formula: countCopies(true) + size(character.applied) },
            uses: { type: integer },
          }
        contentTypes: { perk: { state: { uses: { type: integer, default: 2 } } }, gear: {} }
        choices: [{ id: gift, from: { type: perk } }]
      content:
        - { id: calm, type: perk, effects: [{ target: uses, op: add, value: self.uses }] }
        - { id: rune, type: template, appliesTo: { type: gear } }
