families:
  skill:
    [
      acrobatics,
      animals,
      arcana,
      athletics,
      deception,
      history,
      insight,
      intimidation,
      investigation,
      medicine,
      nature,
      perception,
      performance,
      persuasion,
      religion,
      sleight,
      stealth,
      survival,
    ]
  strSkill: [athletics]
  dexSkill: [acrobatics, sleight, stealth]
  intSkill: [arcana, history, investigation, nature, religion]
  wisSkill: [animals, insight, medicine, perception, survival]
  chaSkill: [deception, intimidation, performance, persuasion]

tags:
  [
    skill.acrobatics,
    skill.animals,
    skill.arcana,
    skill.athletics,
    skill.deception,
    skill.history,
    skill.insight,
    skill.intimidation,
    skill.investigation,
    skill.medicine,
    skill.nature,
    skill.perception,
    skill.performance,
    skill.persuasion,
    skill.religion,
    skill.sleight,
    skill.stealth,
    skill.survival,
  ]

fields:
  trained.skills: { type: set, of: tag, input: true, default: [], members: { under: [skill] } }
  trained.expertise: { type: set, of: tag, input: true, default: [], members: { under: [skill] } }
  'skill.{strSkill}':
    type: integer
    tags: [tested, ability.str, 'skill.{strSkill}']
    formula: >-
      ability.str.mod + proficiency
        * ('skill.{strSkill}' in trained.expertise ? 2 : count(trained.skills, 'skill.{strSkill}'))
  'skill.{dexSkill}':
    type: integer
    tags: [tested, ability.dex, 'skill.{dexSkill}']
    formula: >-
      ability.dex.mod + proficiency
        * ('skill.{dexSkill}' in trained.expertise ? 2 : count(trained.skills, 'skill.{dexSkill}'))
  'skill.{intSkill}':
    type: integer
    tags: [tested, ability.int, 'skill.{intSkill}']
    formula: >-
      ability.int.mod + proficiency
        * ('skill.{intSkill}' in trained.expertise ? 2 : count(trained.skills, 'skill.{intSkill}'))
  'skill.{wisSkill}':
    type: integer
    tags: [tested, ability.wis, 'skill.{wisSkill}']
    formula: >-
      ability.wis.mod + proficiency
        * ('skill.{wisSkill}' in trained.expertise ? 2 : count(trained.skills, 'skill.{wisSkill}'))
  'skill.{chaSkill}':
    type: integer
    tags: [tested, ability.cha, 'skill.{chaSkill}']
    formula: >-
      ability.cha.mod + proficiency
        * ('skill.{chaSkill}' in trained.expertise ? 2 : count(trained.skills, 'skill.{chaSkill}'))
  senses.passive: { type: integer, formula: 10 + skill.perception }

choices:
  - id: background
    when: '!creature.monster'
    pick: 2
    from: { values: { formula: "mapList(keysOf('skill'), 'skill.' + x)" } }
    eligible: '!(value in trained.skills) || value in choice.picks'
    effects:
      - { target: trained.skills, op: grant, value: { formula: pick.value } }

display:
  fields:
    'skill.{skill}':
      groups: [skills]
      format: signed
      rolls: [{ action: check, params: { of: 'skill.{skill}' } }]
    senses.passive: { groups: [combat], priority: 2 }
    trained.skills: { groups: [training], priority: 0 }
    trained.expertise: { groups: [training], priority: 1 }
