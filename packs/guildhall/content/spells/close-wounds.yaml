id: spells.close-wounds
type: spell
fields:
  level: 1
  school: school.calling
  classLists: [classes.cleric]
  domainLists: [domains.mending]
  domainLevel: 1
