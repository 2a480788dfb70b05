# A key that holds {ability} is written once and stands for all six.
families:
  ability: [str, dex, con, int, wis, cha]

tags: [score, tested, ability.str, ability.dex, ability.con, ability.int, ability.wis, ability.cha]

fields:
  'ability.{ability}.score':
    type: integer
    input: true
    default: 10
    min: 1
    max: 30
    limits: { max: 'creature.monster ? 30 : 20' }
    tags: [score]
  'ability.{ability}.mod':
    type: integer
    formula: 'floor((ability.{ability}.score - 10) / 2)'
    tags: [tested, 'ability.{ability}']
  'save.{ability}':
    type: integer
    formula: "ability.{ability}.mod + ('ability.{ability}' in trained.saves ? proficiency : 0)"
  proficiency:
    type: integer
    formula: '2 + floor(max(0, (creature.monster ? ceil(creature.challenge) : level) - 1) / 4)'
  initiative: { type: integer, formula: ability.dex.mod, tags: [tested, ability.dex] }
  trained.saves: { type: set, of: tag, input: true, default: [], members: { under: [ability] } }

display:
  fields:
    'ability.{ability}.score':
      groups: [abilities]
      with: [{ field: 'ability.{ability}.mod', as: modifier }]
      input: { widget: number, min: 1, max: 30, step: 1 }
      rolls:
        - { action: check, params: { of: 'ability.{ability}.mod' } }
        - { action: save, params: { ability: '{ability}' } }
    'ability.{ability}.mod': { groups: [abilities], format: signed }
    'save.{ability}':
      groups: [saves]
      format: signed
      shortLabel: 'fields.ability.{ability}.score.short'
      rolls: [{ action: save, params: { ability: '{ability}' } }]
    initiative: { groups: [combat], priority: 0, format: signed, rolls: [{ action: initiative }] }
    proficiency: { groups: [combat], priority: 1, format: signed }
    trained.saves: { groups: [training], priority: 2 }
