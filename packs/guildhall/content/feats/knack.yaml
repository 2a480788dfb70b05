id: feats.knack
type: feat
tags: [general]
choices:
  - id: skill
    choose: CHOOSE:SKILL|CLASS|TITLE=Favored skill
    activate: false
    effects: [{ target: focus.skills, op: grant, value: { formula: pick.value } }]
