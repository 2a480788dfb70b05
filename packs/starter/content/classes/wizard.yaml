id: classes.wizard
type: class
fields: { hitDie: 1d6, bestAbility: int, nextAbility: dex }
grants:
  - { item: features.arcane-magic }
  - { item: features.arcane-recovery }
effects:
  - { target: trained.saves, op: grant, value: { tag: ability.int } }
  - { target: trained.saves, op: grant, value: { tag: ability.wis } }
  - { target: trained.weapons, op: grant, value: { item: weapons.dagger } }
  - { target: trained.weapons, op: grant, value: { item: weapons.dart } }
  - { target: trained.weapons, op: grant, value: { item: weapons.sling } }
  - { target: trained.weapons, op: grant, value: { item: weapons.quarterstaff } }
  - { target: trained.weapons, op: grant, value: { item: weapons.light-crossbow } }
  - target: { steps: [starting-kit] }
    op: changes
    value:
      changes:
        - { type: addItem, entry: { item: '@weapons.quarterstaff', equipped: true } }
        - { type: addItem, entry: { item: '@gear.spellbook' } }
choices:
  - id: skills
    pick: 2
    from:
      {
        values:
          [skill.arcana, skill.history, skill.insight, skill.investigation, skill.medicine, skill.religion],
      }
    eligible: '!(value in trained.skills) || value in choice.picks'
    effects:
      - { target: trained.skills, op: grant, value: { formula: pick.value } }
  - {
      id: subclass,
      from: { items: [subclasses.evocation] },
      recommend: '@subclasses.evocation',
      when: self.level >= 2,
    }
