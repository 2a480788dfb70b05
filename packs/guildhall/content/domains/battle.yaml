id: domains.battle
type: domain
choices:
  - id: weapon
    choose: CHOOSE:WEAPONPROF|DEITYWEAPON|TITLE=Sacred weapon
    activate: false
    effects: [{ target: focus.weapons, op: grant, value: { formula: pick.value } }]
