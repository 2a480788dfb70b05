id: spells.ember-dart
type: spell
tags: [descriptor.fire]
fields:
  level: 1
  school: school.evoking
  classLists: [classes.wizard]
  domainLists: [domains.flame]
  domainLevel: 1
