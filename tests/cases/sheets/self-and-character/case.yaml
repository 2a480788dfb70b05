description: Formulas see a copy's core keys and state, and the character's lists as saved
specVersion: 0.1.0
call: computeSheet
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        fields:
          seen: { type: boolean }
          lists:
            type: boolean
            formula: >-
              character.id == 'tester' && !character.creating && size(character.features) == 1
              && character.inventory[0].item == @torch && character.inventory[0].type == 'gear'
              && character.inventory[0].state.fuel == 6 && !character.applied[0].active
              && character.applied[0].state.fuel == 6 && character.applied[0].source == @torch
          order:
            { type: integer, formula: "indexOf(mapList(character.inventory, x.id), 'a') + countCopies(true)" }
        contentTypes:
          perk: {}
          gear:
            carried: true
            state: { fuel: { type: integer, default: 6 }, owner: { type: string } }
      content:
        - { id: calm, type: perk }
        - id: torch
          type: gear
          effects:
            - target: seen
              op: set
              value: self.id == 'a' && !self.equipped && self.quantity == 1 && self.templates == [] && !has(self.owner)
