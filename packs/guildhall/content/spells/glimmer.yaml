id: spells.glimmer
type: spell
tags: [descriptor.light]
fields:
  level: 0
  school: school.evoking
  classLists: [classes.cleric, classes.wizard]
