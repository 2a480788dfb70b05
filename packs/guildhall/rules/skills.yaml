families:
  skill: [climb, swim, sneak, locks, arcana, faith, heal, notice]

tags: [skill, physical, lore, trained, exclusive]

fields:
  focus.skills: { type: set, of: field }
  # A rank in a cross-class skill is bought in halves.
  skill.climb.ranks: { type: decimal, input: true, default: 0, min: 0, tags: [skill, physical] }
  skill.swim.ranks: { type: decimal, input: true, default: 0, min: 0, tags: [skill, physical] }
  skill.sneak.ranks: { type: decimal, input: true, default: 0, min: 0, tags: [skill, physical] }
  skill.locks.ranks:
    { type: decimal, input: true, default: 0, min: 0, tags: [skill, physical, trained, exclusive] }
  skill.arcana.ranks: { type: decimal, input: true, default: 0, min: 0, tags: [skill, lore, trained] }
  skill.faith.ranks: { type: decimal, input: true, default: 0, min: 0, tags: [skill, lore, trained] }
  skill.heal.ranks: { type: decimal, input: true, default: 0, min: 0, tags: [skill] }
  skill.notice.ranks: { type: decimal, input: true, default: 0, min: 0, tags: [skill] }
  skill.climb.bonus:
    type: integer
    tags: [tested]
    formula: >-
      floor(skill.climb.ranks) + stat.str.mod + 3 * count(focus.skills, 'ocf-sheets-guildhall:skill.climb.ranks')
  skill.swim.bonus:
    type: integer
    tags: [tested]
    formula: >-
      floor(skill.swim.ranks) + stat.str.mod + 3 * count(focus.skills, 'ocf-sheets-guildhall:skill.swim.ranks')
  skill.sneak.bonus:
    type: integer
    tags: [tested]
    formula: >-
      floor(skill.sneak.ranks) + stat.dex.mod + 3 * count(focus.skills, 'ocf-sheets-guildhall:skill.sneak.ranks')
  skill.locks.bonus:
    type: integer
    tags: [tested]
    formula: >-
      floor(skill.locks.ranks) + stat.dex.mod + 3 * count(focus.skills, 'ocf-sheets-guildhall:skill.locks.ranks')
  skill.arcana.bonus:
    type: integer
    tags: [tested]
    formula: >-
      floor(skill.arcana.ranks) + stat.int.mod + 3 * count(focus.skills, 'ocf-sheets-guildhall:skill.arcana.ranks')
  skill.faith.bonus:
    type: integer
    tags: [tested]
    formula: >-
      floor(skill.faith.ranks) + stat.int.mod + 3 * count(focus.skills, 'ocf-sheets-guildhall:skill.faith.ranks')
  skill.heal.bonus:
    type: integer
    tags: [tested]
    formula: >-
      floor(skill.heal.ranks) + stat.wis.mod + 3 * count(focus.skills, 'ocf-sheets-guildhall:skill.heal.ranks')
  skill.notice.bonus:
    type: integer
    tags: [tested]
    formula: >-
      floor(skill.notice.ranks) + stat.wis.mod + 3 * count(focus.skills, 'ocf-sheets-guildhall:skill.notice.ranks')

display:
  fields:
    focus.skills: { groups: [training] }
    'skill.{skill}.ranks':
      groups: [skills]
      input: { widget: number, min: 0, step: 0.5 }
      with: [{ field: 'skill.{skill}.bonus', as: modifier }]
      rolls: [{ action: check, params: { of: 'skill.{skill}.bonus' } }]
    'skill.{skill}.bonus': { groups: [skills], format: signed }
