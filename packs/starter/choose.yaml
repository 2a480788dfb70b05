# What this game means by CHOOSE's words. Content types, field tags, enums and item fields need no entry.
kinds:
  RACE: { types: [ancestry] }
  STAT: { fields: score }
  SKILL:
    properties:
      # 1 when trained, and 2 with expertise.
      rank: 'countList(trained.expertise, x in item.tags) > 0 ? 2 : countList(trained.skills, x in item.tags)'
  CLASS:
    properties:
      spellType: "item.id == @classes.wizard ? 'arcane' : item.id == @classes.cleric ? 'divine' : ''"
      maxSpellLevel: 'uses.slot2.max > 0 ? 2 : uses.slot1.max > 0 ? 1 : 0'
  SPELL:
    properties:
      classList: "filterList(['cleric', 'wizard'], 'list.' + x in item.tags)"
  WEAPON:
    properties:
      type: "[item.category, item.ranged ? 'ranged' : 'melee']"
      wield: >-
        'property.light' in item.tags ? 'light' : 'property.two-handed' in item.tags ? 'two-handed' : 'one-handed'
  ARMOR:
    properties:
      type: item.category
  # A proficiency is no content of its own here, so these are the items that a character is trained in.
  WEAPONPROF:
    types: [weapon]
    properties:
      type: "[item.category, item.ranged ? 'ranged' : 'melee']"
      held: "'weapon.' + item.category in trained.gear || item.id in trained.weapons"
  ARMORPROF:
    types: [armor]
    properties:
      type: item.category
      held: "'armor.' + item.category in trained.gear"
  EQUIPMENT:
    properties:
      type: >-
        !has(item.category) ? ['gear']
          : has(item.ac) ? ['armor', item.category] : ['weapon', item.category, item.ranged ? 'ranged' : 'melee']
      wield: >-
        !has(item.ranged) ? '' : 'property.light' in item.tags ? 'light'
          : 'property.two-handed' in item.tags ? 'two-handed' : 'one-handed'

variables:
  TL: level
  STR: ability.str.mod
  DEX: ability.dex.mod
  CON: ability.con.mod
  INT: ability.int.mod
  WIS: ability.wis.mod
  CHA: ability.cha.mod
