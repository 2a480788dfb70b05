id: classes.rogue
type: class
tags: [base]
fields:
  hitPoints: 4
  attackRate: 0.75
  classSkills: [skill.climb.ranks, skill.sneak.ranks, skill.locks.ranks, skill.notice.ranks]
grants:
  - { item: weapon-profs.club }
  - { item: weapon-profs.dagger }
  - { item: armor-profs.light }
  - { item: talents.low-blow }
