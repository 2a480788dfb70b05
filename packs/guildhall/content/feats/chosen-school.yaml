id: feats.chosen-school
type: feat
tags: [general]
choices:
  - id: school
    choose: CHOOSE:SPELLSCHOOL|TITLE=Chosen school
    effects: [{ target: focus.schools, op: grant, value: { formula: pick.value } }]
