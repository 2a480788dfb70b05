id: classes.warden
type: class
tags: [prestige]
fields:
  hitPoints: 7
  attackRate: 1
  classSkills: [skill.notice.ranks]
prerequisites:
  - { id: hardy, when: '@feats.hardy in known.feats' }
grants:
  # A warden has it without the Dexterity.
  - { item: feats.sidestep, waivePrerequisites: true }
