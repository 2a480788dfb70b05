tags: [magic, casts, armor.light, armor.medium, armor.heavy, armor.shield]

fields:
  # Armor, natural armor and Mage Armor each `set` this. They compete, and the highest is recommended.
  ac: { type: integer, formula: 10 + ability.dex.mod, recommend: highest }
  armor.worn:
    type: integer
    formula: countCopies(copy.type == 'armor' && copy.equipped && copy.fields.category != 'shield')
  armor.untrained:
    type: boolean
    formula: >-
      !creature.monster
        && countCopies(copy.type == 'armor' && copy.equipped && !('armor.' + copy.fields.category in trained.gear)) > 0
  trained.gear: { type: set, of: tag, input: true, default: [], members: { under: [armor, weapon] } }
  load.carried:
    type: decimal
    formula: sumCopies(copy.fields.weight * copy.quantity, has(copy.fields.weight))
  load.capacity:
    type: integer
    formula: >-
      ability.str.score * 15
        * [0.5, 1.0, 1.0, 2.0, 4.0, 8.0][indexOf(['tiny', 'small', 'medium', 'large', 'huge', 'gargantuan'], creature.size)]
  load.share: { type: decimal, formula: 'round(100 * load.carried / load.capacity) / 100' }
  gold: { type: decimal, input: true, default: 0, min: 0 }

effects:
  - id: untrained-armor
    target: { rolls: [ability.str, ability.dex] }
    op: rollModifier
    value: { kind: disadvantage }
    when: armor.untrained

constraints:
  - { id: one-suit, check: armor.worn <= 1 }
  - id: one-shield
    check: countCopies(copy.type == 'armor' && copy.equipped && copy.fields.category == 'shield') <= 1

contentTypes:
  armor:
    carried: true
    equippable: true
    fields:
      category: { type: enum, values: [light, medium, heavy, shield], required: true }
      ac: { type: integer, required: true }
      strength: { type: integer }
      noisy: { type: boolean, default: false }
      weight: { type: decimal, default: 0 }
      cost: { type: decimal, default: 0 }
    effects:
      - id: worn
        target: ac
        op: set
        value: "item.ac + (item.category == 'heavy' ? 0 : item.category == 'medium' ? min(2, ability.dex.mod) : ability.dex.mod)"
        when: self.equipped && item.category != 'shield'
      - {
          id: held,
          target: ac,
          op: add,
          value: item.ac,
          stackKey: source,
          when: self.equipped && item.category == 'shield',
        }
      - id: noisy
        target: { rolls: [skill.stealth] }
        op: rollModifier
        value: { kind: disadvantage }
        when: self.equipped && item.noisy
      - id: cumbersome
        target: speed.walk
        op: add
        value: -10
        when: self.equipped && has(item.strength) && ability.str.score < item.strength && !('dwarf' in creature.kinds)

  gear:
    carried: true
    nameFrom: label
    fields:
      weight: { type: decimal, default: 0 }
      cost: { type: decimal, default: 0 }
    state:
      label: { type: string, default: '' }

display:
  fields:
    ac: { groups: [vitals], priority: 1 }
    armor.worn: { hidden: true }
    armor.untrained: { hidden: true }
    trained.gear: { groups: [training], priority: 3, showWhen: '!creature.monster' }
    load.carried:
      groups: [load]
      unit: lb
      with: [{ field: load.capacity, as: max }, { field: load.share, as: detail }]
    load.capacity: { groups: [load], unit: lb }
    load.share: { groups: [load], format: percent }
    gold: { groups: [load], unit: gp, label: purse.name, input: { widget: number, min: 0, step: 0.01 } }
  types:
    armor:
      fields: { weight: { unit: lb }, cost: { unit: gp } }
    gear:
      fields: { weight: { unit: lb }, cost: { unit: gp } }
      state:
        charges: { priority: 0, input: { widget: track }, with: [{ key: capacity, as: max }] }
        capacity: { priority: 1, visibility: background }
        length: { unit: ft }
        saveDc: { hidden: true }
        label: { priority: 2, visibility: background, input: { widget: text } }
