id: classes.cleric
type: class
fields: { hitDie: 1d8, bestAbility: wis, nextAbility: con }
grants:
  - { item: features.divine-magic }
  - { item: features.turn-undead, when: self.level >= 2 }
effects:
  - { target: trained.saves, op: grant, value: { tag: ability.wis } }
  - { target: trained.saves, op: grant, value: { tag: ability.cha } }
  - { target: trained.gear, op: grant, value: { tag: armor.light } }
  - { target: trained.gear, op: grant, value: { tag: armor.medium } }
  - { target: trained.gear, op: grant, value: { tag: armor.shield } }
  - { target: trained.gear, op: grant, value: { tag: weapon.simple } }
  - target: { steps: [starting-kit] }
    op: changes
    value:
      changes:
        - { type: addItem, entry: { item: '@armor.scale-mail', equipped: true } }
        - { type: addItem, entry: { item: '@armor.shield', equipped: true } }
        - { type: addItem, entry: { item: '@weapons.mace', equipped: true } }
        - { type: addItem, entry: { item: '@gear.holy-symbol' } }
choices:
  - id: skills
    pick: 2
    from: { values: [skill.history, skill.insight, skill.medicine, skill.persuasion, skill.religion] }
    eligible: '!(value in trained.skills) || value in choice.picks'
    effects:
      - { target: trained.skills, op: grant, value: { formula: pick.value } }
  - { id: subclass, from: { items: [subclasses.life] }, recommend: '@subclasses.life' }
