id: classes.fighter
type: class
tags: [base]
fields:
  hitPoints: 6
  attackRate: 1
  classSkills: [skill.climb.ranks, skill.swim.ranks]
grants:
  - { item: weapon-profs.club }
  - { item: weapon-profs.dagger }
  - { item: weapon-profs.longsword }
  - { item: weapon-profs.greataxe }
  - { item: weapon-profs.longbow }
  - { item: armor-profs.light }
  - { item: armor-profs.heavy }
  - { item: shield-profs.shields }
choices:
  - id: feat
    slots: [1, 2, 4, 6]
    when: self.level >= slot
    choose: CHOOSE:FEAT|UNIQUE[TYPE=Fighter]
