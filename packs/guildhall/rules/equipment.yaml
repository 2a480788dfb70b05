tags: [simple, martial, exotic, melee, ranged, light, heavy, quality, material]

fields:
  defense: { type: integer, formula: 10 + stat.dex.mod }
  known.weapons: { type: set, of: weaponProf }
  known.armor: { type: set, of: armorProf }
  known.shields: { type: set, of: shieldProf }

contentTypes:
  weaponProf:
    copies: { perItem: 1 }
    effects: [{ id: known, target: known.weapons, op: grant, value: { formula: item.id } }]
  armorProf:
    copies: { perItem: 1 }
    effects: [{ id: known, target: known.armor, op: grant, value: { formula: item.id } }]
  shieldProf:
    copies: { perItem: 1 }
    effects: [{ id: known, target: known.shields, op: grant, value: { formula: item.id } }]
  weapon:
    carried: true
    equippable: true
    fields:
      damage: { type: dice, required: true }
      wield: { type: enum, values: [light, one-handed, two-handed], required: true }
      weaponProf: { type: id, of: weaponProf, required: true }
  armor:
    carried: true
    equippable: true
    fields:
      bonus: { type: integer, required: true }
      armorProf: { type: id, of: armorProf, required: true }
    effects: [{ id: worn, target: defense, op: add, value: item.bonus, when: self.equipped }]
  shield:
    carried: true
    equippable: true
    fields:
      bonus: { type: integer, required: true }
      shieldProf: { type: id, of: shieldProf, required: true }
    effects: [{ id: held, target: defense, op: add, value: item.bonus, when: self.equipped }]

display:
  fields:
    defense: { groups: [vitals], priority: 1 }
    known.weapons: { groups: [training] }
    known.armor: { groups: [training] }
    known.shields: { groups: [training] }
