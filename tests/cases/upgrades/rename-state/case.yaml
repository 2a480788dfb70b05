description: "renameState reaches the copies of its type, homebrew items' too, and `self` in those items' formulas"
specVersion: 0.1.0
call: upgrade
from:
  - inline:
      manifest: { id: game, version: 1.0.0, specVersion: 0.1.0, license: CC0-1.0, defaultLanguage: en }
      rules:
        contentTypes:
          { wand: { state: { uses: { type: integer } } }, potion: { state: { uses: { type: integer } } } }
      content: [{ id: wand, type: wand }, { id: potion, type: potion }]
to:
  - inline:
      manifest: { id: game, version: 2.0.0, specVersion: 0.1.0, license: CC0-1.0, defaultLanguage: en }
      rules:
        contentTypes:
          { wand: { state: { charges: { type: integer } } }, potion: { state: { uses: { type: integer } } } }
      content: [{ id: wand, type: wand }, { id: potion, type: potion }]
      upgrades:
        - pack: game
          from: 1.0.0
          to: 2.0.0
          steps:
            - { op: renameState, type: wand, from: uses, to: charges }
