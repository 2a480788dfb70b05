id: spells.wall-of-cinders
type: spell
tags: [descriptor.fire]
fields:
  level: 3
  school: school.evoking
  classLists: [classes.wizard]
  domainLists: [domains.flame]
  domainLevel: 2
