description: Fields and copies take their names from text that isn't blank
specVersion: 0.1.0
call: computeSheet
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        fields:
          subject: { type: string, input: true }
          blank: { type: string, input: true }
          lore: { type: integer, nameFrom: subject }
          unnamed: { type: integer, nameFrom: blank }
        contentTypes: { ally: { nameFrom: label, state: { label: { type: string, default: '' } } } }
      content:
        - { id: friend, type: ally }
        - { id: ship, type: ally, nameFrom: hull, state: { hull: { type: string } } }
