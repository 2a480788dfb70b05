id: feats.chosen-weapon
type: feat
tags: [general, fighter]
prerequisites:
  - { id: attack, when: 'baseAttack >= 1' }
choices:
  - id: weapon
    choose: CHOOSE:WEAPONPROF|PC|TITLE=Chosen weapon
    activate: false
    effects: [{ target: focus.weapons, op: grant, value: { formula: pick.value } }]
