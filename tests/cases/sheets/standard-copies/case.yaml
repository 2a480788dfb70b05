description: Standard copies follow the file's entries unless saved, and active items add theirs in rounds
specVersion: 0.1.0
call: computeSheet
packs:
  - inline:
      manifest: { id: test, version: 1.0.0, specVersion: 0.1.0, license: MIT, defaultLanguage: en }
      rules:
        tags: [standard]
        fields: { lit: { type: integer, formula: countCopies(copy.equipped) } }
        contentTypes: { perk: {}, gear: { carried: true, equippable: true } }
        standardCopies:
          [{ type: gear, where: "'standard' in item.tags" }, { type: gear, where: item.id == @gear.lamp }]
      content:
        - { id: gear.rope, type: gear, tags: [standard] }
        - { id: gear.lamp, type: gear, tags: [standard] }
        - { id: gear.chalk, type: gear }
        - { id: rite, type: perk, standardCopies: [{ type: gear, where: item.id == @gear.chalk }] }
        - { id: mystic, type: perk, standardCopies: [{ type: perk, where: item.id == @rite }] }
