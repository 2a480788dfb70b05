id: spells.lull
type: spell
tags: [descriptor.mind]
fields:
  level: 2
  school: school.beguiling
  classLists: [classes.wizard]
  domainLists: [domains.guile]
  domainLevel: 1
