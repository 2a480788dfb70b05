id: features.expertise
type: feature
choices:
  - id: skills
    pick: 2
    from: { values: { formula: trained.skills } }
    effects:
      - { target: trained.expertise, op: grant, value: { formula: pick.value } }
