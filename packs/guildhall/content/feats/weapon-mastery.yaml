id: feats.weapon-mastery
type: feat
tags: [general, fighter]
prerequisites:
  - { id: chosen-weapon, when: '@feats.chosen-weapon in known.feats' }
choices:
  - id: weapon
    choose: CHOOSE:WEAPONPROF|FEAT=Chosen Weapon|TITLE=Mastered weapon
    activate: false
