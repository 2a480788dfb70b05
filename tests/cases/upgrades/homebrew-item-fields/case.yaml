description: Item field steps reach homebrew items of a type, as earlier steps renamed it
specVersion: 0.1.0
call: upgrade
from:
  - inline:
      manifest: { id: game, version: 1.0.0, specVersion: 0.1.0, license: CC0-1.0, defaultLanguage: en }
      rules:
        fields: { load: { type: integer } }
        contentTypes:
          arms:
            {
              fields:
                { heft: { type: integer }, cost: { type: integer }, reach: { type: enum, values: [near] } },
            }
          tool: { fields: { heft: { type: integer } } }
      content: []
to:
  - inline:
      manifest: { id: game, version: 2.0.0, specVersion: 0.1.0, license: CC0-1.0, defaultLanguage: en }
      rules:
        fields: { load: { type: integer } }
        contentTypes:
          weapon: { fields: { weight: { type: integer }, reach: { type: enum, values: [close] } } }
          tool: { fields: { heft: { type: integer } } }
      upgrades:
        - pack: game
          from: 1.0.0
          to: 2.0.0
          steps:
            - { op: renameContentType, from: arms, to: weapon }
            - { op: renameItemField, type: weapon, from: heft, to: weight }
            - { op: removeItemField, type: weapon, field: cost }
            - { op: mapItemValues, type: weapon, field: reach, map: { near: close } }
      content: []
