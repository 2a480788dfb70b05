id: classes.wizard
type: class
tags: [base]
fields:
  hitPoints: 3
  attackRate: 0.5
  spellType: arcane
  classSkills: [skill.arcana.ranks, skill.faith.ranks]
grants:
  - { item: weapon-profs.dagger }
choices:
  - id: spells
    choose: CHOOSE:NUMCHOICES=2|SPELL|CLASSLIST=Wizard[LEVELMAX=1]|TITLE=First spells
