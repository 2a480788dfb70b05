id: subclasses.life
type: subclass
grants:
  - { item: features.gifted-healer }
  - { item: spells.bless }
  - { item: spells.cure-wounds }
  - { item: features.preserve-life, when: self.level >= 2 }
  - { item: spells.lesser-restoration, when: self.level >= 3 }
  - { item: spells.spiritual-weapon, when: self.level >= 3 }
effects:
  - { target: trained.gear, op: grant, value: { tag: armor.heavy } }
