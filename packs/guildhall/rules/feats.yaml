tags: [general, fighter, offense, defense, metamagic]

fields:
  # Formulas see copies, but not picks or grants. Each feat adds itself here, however it was gained.
  known.feats: { type: set, of: feat }
  focus.weapons: { type: set, of: weaponProf }
  focus.schools: { type: set, of: tag, members: { under: [school] } }

contentTypes:
  feat:
    copies: { perItem: 1 }
    effects:
      - { id: known, target: known.feats, op: grant, value: { formula: item.id } }
  talent: { copies: { perItem: 1 } }

choices:
  - id: feat
    slots: [1, 3, 6]
    when: sumCopies(copy.state.level, copy.type == 'class') >= slot
    choose: CHOOSE:FEAT|UNIQUE

display:
  fields:
    known.feats: { hidden: true }
    focus.weapons: { groups: [training] }
    focus.schools: { groups: [training] }
  types:
    feat: { quantity: { hidden: true } }
    talent: { quantity: { hidden: true } }
