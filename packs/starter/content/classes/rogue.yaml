id: classes.rogue
type: class
fields: { hitDie: 1d8, bestAbility: dex, nextAbility: con }
grants:
  - { item: features.expertise }
  - { item: features.sneak-attack }
  - { item: features.thieves-cant }
  - { item: features.cunning-action, when: self.level >= 2 }
effects:
  - { target: trained.saves, op: grant, value: { tag: ability.dex } }
  - { target: trained.saves, op: grant, value: { tag: ability.int } }
  - { target: trained.gear, op: grant, value: { tag: armor.light } }
  - { target: trained.gear, op: grant, value: { tag: weapon.simple } }
  - { target: trained.weapons, op: grant, value: { item: weapons.hand-crossbow } }
  - { target: trained.weapons, op: grant, value: { item: weapons.longsword } }
  - { target: trained.weapons, op: grant, value: { item: weapons.rapier } }
  - { target: trained.weapons, op: grant, value: { item: weapons.shortsword } }
  - target: { steps: [starting-kit] }
    op: changes
    value:
      changes:
        - { type: addItem, entry: { item: '@armor.leather', equipped: true } }
        - { type: addItem, entry: { item: '@weapons.rapier', equipped: true } }
        - { type: addItem, entry: { item: '@weapons.shortbow', equipped: true } }
        - { type: addItem, entry: { item: '@weapons.dagger', quantity: 2, equipped: true } }
        - { type: addItem, entry: { item: '@gear.arrows', quantity: 20 } }
        - { type: addItem, entry: { item: '@gear.thieves-tools' } }
choices:
  - id: skills
    pick: 4
    from:
      {
        values:
          [
            skill.acrobatics,
            skill.athletics,
            skill.deception,
            skill.insight,
            skill.intimidation,
            skill.investigation,
            skill.perception,
            skill.performance,
            skill.persuasion,
            skill.sleight,
            skill.stealth,
          ],
      }
    eligible: '!(value in trained.skills) || value in choice.picks'
    effects:
      - { target: trained.skills, op: grant, value: { formula: pick.value } }
  - {
      id: subclass,
      from: { items: [subclasses.thief] },
      recommend: '@subclasses.thief',
      when: self.level >= 3,
    }
