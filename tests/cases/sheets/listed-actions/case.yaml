description: Available actions are listed once each, content's by activation and then the rules' unused ones
specVersion: 0.1.0
call: computeSheet
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        actions:
          - { id: rest, steps: &steps [{ id: end, kind: outcome }] }
          - { id: strike, available: self.equipped, steps: *steps }
          - { id: shout, steps: *steps }
          - { id: unheld, steps: *steps }
          - { id: create, available: character.creating, steps: *steps }
        contentTypes:
          perk: {}
          weapon:
            carried: true
            equippable: true
            computed: { fine: { type: boolean, formula: self.quantity > 1 } }
            actions: [{ use: strike }, { id: throw, available: self.fine, steps: *steps }]
        choices: [{ id: origin, from: { items: [twice] } }]
      content:
        - { id: relic, type: perk, actions: [{ use: unheld }] }
        - { id: cry, type: perk, actions: [{ use: shout }, { id: echo, scope: applied, steps: *steps }] }
        - { id: twice, type: perk, grants: [{ item: cry }, { item: cry }, { item: cry, scope: applied }] }
        - { id: axe, type: weapon, grants: [{ item: cry }], actions: [{ id: chop, steps: *steps }] }
        - { id: flame, type: template, appliesTo: { type: weapon }, actions: [{ id: light, steps: *steps }] }
