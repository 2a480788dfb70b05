description: Active content keeps templates on matching copies, after the saved ones, leaving `keepsFields` alone
specVersion: 0.1.0
call: computeSheet
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        tags: [blade]
        contentTypes:
          perk: {}
          weapon:
            carried: true
            fields: { price: { type: integer, default: 10 }, edge: { type: integer, default: 0 } }
            computed:
              price: { type: integer, formula: item.price }
              edge: { type: integer, formula: item.edge }
              layers: { type: integer, formula: size(self.templates) }
      content:
        - { id: sword, type: weapon, tags: [blade] }
        - { id: club, type: weapon }
        - { id: gilt, type: template, appliesTo: { type: weapon }, fields: { price: prior.price * 2 } }
        - id: keen
          type: template
          appliesTo: { type: weapon, where: "'blade' in item.tags" }
          fields: { price: prior.price + 5, edge: 1 }
        - id: smith
          type: perk
          keepsFields: [price]
          keepsTemplates:
            - { template: keen, copies: { type: weapon }, scope: applied }
            - { template: gilt, copies: { type: weapon } }
            - { template: gilt, copies: { type: weapon }, scope: applied, when: character.creating }
