id: classes.fighter
type: class
fields: { hitDie: 1d10, bestAbility: str, nextAbility: con }
grants:
  - { item: features.second-wind }
  - { item: features.action-surge, when: self.level >= 2 }
effects:
  - { target: trained.saves, op: grant, value: { tag: ability.str } }
  - { target: trained.saves, op: grant, value: { tag: ability.con } }
  - { target: trained.gear, op: grant, value: { tag: armor.light } }
  - { target: trained.gear, op: grant, value: { tag: armor.medium } }
  - { target: trained.gear, op: grant, value: { tag: armor.heavy } }
  - { target: trained.gear, op: grant, value: { tag: armor.shield } }
  - { target: trained.gear, op: grant, value: { tag: weapon.simple } }
  - { target: trained.gear, op: grant, value: { tag: weapon.martial } }
  - target: { steps: [starting-kit] }
    op: changes
    value:
      changes:
        - { type: addItem, entry: { item: '@armor.chain-mail', equipped: true } }
        - { type: addItem, entry: { item: '@armor.shield', equipped: true } }
        - { type: addItem, entry: { item: '@weapons.longsword', equipped: true } }
        - { type: addItem, entry: { item: '@weapons.light-crossbow', equipped: true } }
        - { type: addItem, entry: { item: '@gear.bolts', quantity: 20 } }
choices:
  - id: skills
    pick: 2
    from:
      {
        values:
          [
            skill.acrobatics,
            skill.animals,
            skill.athletics,
            skill.history,
            skill.insight,
            skill.intimidation,
            skill.perception,
            skill.survival,
          ],
      }
    eligible: '!(value in trained.skills) || value in choice.picks'
    effects:
      - { target: trained.skills, op: grant, value: { formula: pick.value } }
  - { id: style, from: { type: fightingStyle } }
  - {
      id: subclass,
      from: { items: [subclasses.champion] },
      recommend: '@subclasses.champion',
      when: self.level >= 3,
    }
