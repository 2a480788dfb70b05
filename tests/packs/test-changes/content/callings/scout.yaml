id: callings.scout
type: calling
grants:
  - { item: talents.pure, when: self.level >= 3 }
  - { item: talents.tracker }
choices:
  - { id: talents, pick: 2, from: { items: [talents.lucky, talents.brawny, talents.armorer] } }
  - { id: lair, when: self.level >= 4, from: { values: [cave, tree] } }
