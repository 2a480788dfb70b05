id: classes.cleric
type: class
tags: [base]
fields:
  hitPoints: 5
  attackRate: 0.75
  spellType: divine
  classSkills: [skill.faith.ranks, skill.heal.ranks]
grants:
  - { item: weapon-profs.club }
  - { item: weapon-profs.dagger }
  - { item: armor-profs.light }
  - { item: shield-profs.shields }
  - { item: talents.rebuke }
choices:
  - id: domains
    choose: CHOOSE:NUMCHOICES=2|DOMAIN|DEITY|TITLE=Domains
  - id: spells
    choose: CHOOSE:NUMCHOICES=2|SPELL|CLASSLIST=Cleric[LEVELMAX=1]|TITLE=First prayers
