# What this game means by CHOOSE's words. Content types, field tags, enums and item fields need no entry.
categories: [FEAT, TALENT]

kinds:
  FEAT:
    held: known.feats
    picks:
      feats.chosen-weapon: focus.weapons
      feats.chosen-school: focus.schools
      feats.knack: focus.skills
  TEMPLATE: { types: [heritage] }
  WEAPONPROF: { held: known.weapons }
  ARMORPROF: { held: known.armor }
  SHIELDPROF: { held: known.shields }
  CLASS:
    properties:
      maxSpellLevel: ceil(sumCopies(copy.state.level, copy.item == item.id) / 2)
  SKILL:
    properties:
      exclusive: "'exclusive' in item.tags"
      useUntrained: "!('trained' in item.tags)"
      maxRank: >-
        (level + 3) / (countCopies(copy.type == 'class' && item.id in copy.fields.classSkills) > 0 ? 1 : 2)
  SPELL:
    properties:
      descriptor: item.tags
      # `value` is the list that is asked about.
      level: 'value in item.domainLists ? item.domainLevel : item.level'

variables:
  TL: level
  BAB: baseAttack
  STR: stat.str.mod
  DEX: stat.dex.mod
  CON: stat.con.mod
  INT: stat.int.mod
  WIS: stat.wis.mod
  CHA: stat.cha.mod
