id: feats.school-mastery
type: feat
tags: [general]
prerequisites:
  - { id: chosen-school, when: '@feats.chosen-school in known.feats' }
choices:
  - id: school
    choose: CHOOSE:SPELLSCHOOL|FEAT=Chosen School|TITLE=Mastered school
