id: spells.ward
type: spell
fields:
  level: 1
  school: school.warding
  classLists: [classes.cleric, classes.wizard]
  domainLists: [domains.battle]
  domainLevel: 1
