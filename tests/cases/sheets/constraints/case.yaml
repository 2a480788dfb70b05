description: A constraint is checked on the sheet, or on each matching copy with its computed values
specVersion: 0.1.0
call: computeSheet
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        fields: { load: { type: integer, formula: countCopies(true) } }
        contentTypes:
          bag:
            carried: true
            state: { held: { type: integer, default: 0 }, magic: { type: boolean, default: false } }
            computed: { room: { type: integer, formula: 2 - self.held } }
        constraints:
          - { id: creating, check: '!character.creating || load == 0' }
          - { id: light, check: load <= 3, data: { load: load } }
          - { id: fits, copies: { type: bag, where: '!self.magic' }, check: self.room >= 0 }
      content: [{ id: sack, type: bag }]
