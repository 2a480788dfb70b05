tags: [spell.begun, spell.lands, list.cleric, list.wizard, domain, ward, repeats-save]

fields:
  casting.ability: { type: enum, values: [int, wis, cha], formula: "'int'" }
  casting.dc: { type: integer, formula: 8 + casting.attack }
  casting.attack:
    { type: integer, formula: "proficiency + fieldOf('ability.{ability}.mod', casting.ability)" }
  casting.prepared:
    { type: integer, formula: "level + fieldOf('ability.{ability}.mod', casting.ability)", min: 1 }

contentTypes:
  spell:
    copies: { perItem: 1 }
    texts: [range, duration]
    fields:
      level: { type: integer, required: true, min: 0, max: 9 }
      time: { type: enum, values: [action, bonus, reaction], default: action }
      concentration: { type: boolean, default: false }
      # Left out for an area. `moreTargets` and `moreDice` come with each slot level above the spell's.
      targets: { type: integer }
      moreTargets: { type: integer, default: 0 }
      only: { type: set, of: string, default: [] }
      spares: { type: set, of: string, default: [] }
      attack: { type: enum, values: [melee, ranged] }
      save: { type: enum, values: [str, dex, con, int, wis, cha] }
      halfOnSave: { type: boolean, default: false }
      # With a damage type the dice hurt; without one they heal.
      dice: { type: dice }
      moreDice: { type: dice }
      damageType: { type: id, of: tag, members: { under: [damage] } }
      addsModifier: { type: boolean, default: false }
      # Who gets the spell as an applied entry, and so its `scope: applied` effects.
      lingersOn: { type: enum, values: [target, caster] }
    actions: [{ use: cast }]

actions:
  # `self` is the copy that the spell comes from. One with `charges` pays with them, one with `saveDc` or
  # `castsWith` brings its own DC or ability.
  - id: cast
    tags: [spell]
    available: >-
      able && !armor.untrained && (has(self.charges) ? self.charges > 0
        : item.level == 0 || item.level == 1 && uses.slot1.left > 0 || item.level <= 2 && uses.slot2.left > 0)
    participants:
      target: { fields: target }
    results: [cast, too-many-targets, wrong-kind]
    steps:
      - id: start
        kind: branch
        cases:
          - when: true
            flags:
              fromSlot: item.level > 0 && !has(self.charges)
              slot: 'item.level == 1 && !has(self.charges) && uses.slot1.left == 0 ? 2 : item.level'
              ability: 'has(self.castsWith) ? self.castsWith : casting.ability'
      # Asked only when a higher slot is there and would do more.
      - id: slot
        kind: choice
        when: >-
          flags.fromSlot && flags.slot == 1 && uses.slot2.left > 0
            && (has(item.moreDice) || item.moreTargets > 0)
        options: [{ id: first }, { id: second, flags: { slot: 2 } }]
        recommend: "has(item.targets) && size(participants.target) > item.targets ? 'second' : 'first'"
      - id: crowded
        kind: outcome
        when: has(item.targets) && size(participants.target) > item.targets + item.moreTargets * (flags.slot - item.level)
        result: "'too-many-targets'"
      - id: power
        kind: branch
        cases:
          - when: true
            flags:
              dc: "has(self.saveDc) ? self.saveDc : 8 + proficiency + fieldOf('ability.{ability}.mod', flags.ability)"
              dice: '!has(item.dice) ? 0 : has(item.moreDice) && flags.slot > item.level ? item.dice + item.moreDice * (flags.slot - item.level) : item.dice'
              hostile: has(item.attack) || has(item.save) || has(item.damageType)
      # A new concentration ends the last one's spell on all its targets, before the new spell lands.
      - id: release
        kind: changes
        when: item.concentration && 'status.concentrating' in status
        to: applied
        changes: [{ type: removeEffect, applied: { where: has(item.concentration) && item.concentration } }]
      - id: pay
        kind: changes
        tags: [spell.begun]
        changes:
          - {
              type: adjust,
              when: flags.fromSlot,
              field: { formula: "'uses.slot' + string(flags.slot) + '.left'" },
              by: -1,
            }
          - { type: adjustState, when: has(self.charges), entry: self, key: charges, by: -1 }
          - type: removeEffect
            when: item.concentration && 'status.concentrating' in status
            applied: { where: item.id == @markers.concentrating }
          - {
              type: applyEffect,
              when: item.concentration,
              source: '@markers.concentrating',
              state: { spell: item.id },
            }
      - id: strike
        kind: action
        when: has(item.attack)
        use: strike
        participants: { target: participants.target }
        params:
          modifier: "'ability.' + flags.ability + '.mod'"
          spell: true
          ranged: item.attack == 'ranged'
          damage: 'has(item.dice) ? flags.dice : null'
          damageType: 'has(item.damageType) ? item.damageType : null'
          addsModifier: item.addsModifier
      - id: roll
        kind: roll
        when: has(item.dice) && !has(item.attack)
        tags:
          [
            {
              formula: "has(item.damageType) ? ['damage-roll.spell'] : 'ward' in item.tags ? [] : ['healing']",
            },
          ]
        parts:
          - { dice: flags.dice, tags: [{ formula: 'has(item.damageType) ? [item.damageType] : []' }] }
          - { field: "'ability.' + flags.ability + '.mod'", when: item.addsModifier }
      - id: reach
        kind: branch
        each: target
        cases:
          - when: true
            flags:
              affected: >-
                (size(item.only) == 0 || countList(participant.creature.kinds, x in item.only) > 0)
                  && countList(participant.creature.kinds, x in item.spares) == 0
                  && !(has(steps.strike) && steps.strike.result in ['fumble', 'miss'])
      # Each target rolls its own save, on its own sheet.
      - id: saves
        kind: action
        each: target
        as: participant
        when: has(item.save) && flags.affected
        use: save
        params: { ability: item.save, dc: flags.dc }
      - id: halve
        kind: changes
        each: target
        when: has(steps.saves) && steps.saves.result == 'success' && item.halfOnSave
        to: target
        changes:
          - {
              type: adjust,
              field: hp.current,
              by: -floor(steps.roll.total / 2),
              tags: [damage, { formula: item.damageType }],
            }
      - id: land
        kind: changes
        each: target
        when: flags.affected && !(has(steps.saves) && steps.saves.result == 'success')
        to: target
        tags: [spell.lands]
        changes:
          - type: adjust
            when: has(steps.roll) && has(item.damageType) && !('missile' in item.tags)
            field: hp.current
            by: -steps.roll.total
            tags: [damage, { formula: item.damageType }]
          - type: adjust
            when: has(steps.roll) && !flags.hostile && !('ward' in item.tags)
            field: hp.current
            by: max(0, steps.roll.total)
            tags: [healing]
          - {
              type: applyEffect,
              when: "has(item.lingersOn) && item.lingersOn == 'target' && !('repeats-save' in item.tags)",
              source: item.id,
            }
          - {
              type: applyEffect,
              when: "'repeats-save' in item.tags",
              source: item.id,
              state: { dc: flags.dc },
            }
      # A helpful spell with nothing targeted is for the caster.
      - id: keep
        kind: changes
        changes:
          - type: adjust
            when: has(steps.roll) && !flags.hostile && !('ward' in item.tags) && size(participants.target) == 0
            field: hp.current
            by: max(0, steps.roll.total)
            tags: [healing]
          - {
              type: set,
              when: "'ward' in item.tags",
              field: hp.temp,
              value: 'max(hp.temp, steps.roll.total)',
            }
          - type: applyEffect
            when: has(item.lingersOn) && (item.lingersOn == 'caster' || !flags.hostile && size(participants.target) == 0)
            source: item.id
      - id: spared
        kind: branch
        each: target
        cases:
          - when: "!flags.affected && !(has(steps.strike) && steps.strike.result in ['fumble', 'miss'])"
            steps: [{ id: tell, kind: outcome, result: "'wrong-kind'" }]
      - { id: end, kind: outcome, result: "'cast'" }

  - id: keep-concentration
    tags: [common]
    available: "'status.concentrating' in status"
    params:
      damage: { type: integer, optional: true, default: 0, min: 0 }
    results: { bands: test }
    steps:
      - {
          id: save,
          kind: action,
          use: save,
          params: { ability: "'con'", dc: 'max(10, floor(params.damage / 2))' },
        }
      - id: lose
        kind: changes
        when: steps.save.result == 'failure'
        changes: [{ type: removeEffect, applied: { where: item.id == @markers.concentrating } }]
      - { id: end, kind: outcome, result: steps.save.result }

followUps:
  - id: keep-concentration
    on: { field: hp.current, tags: [damage], once: true }
    when: "'status.concentrating' in status && change.taken < 0 && hp.current > 0"
    required: true
    action: keep-concentration
    params: { damage: floor(-change.taken) }
  - id: lose-concentration
    while: "'status.concentrating' in status && (!able || hp.current == 0)"
    required: true
    changes: [{ type: removeEffect, applied: { where: item.id == @markers.concentrating } }]
  # However concentration ends, its spell ends on everyone who has it from this caster.
  - id: release-spell
    becomes: "!('status.concentrating' in status)"
    required: true
    to: applied
    changes: [{ type: removeEffect, applied: { where: has(item.concentration) && item.concentration } }]

display:
  fields:
    casting.ability: { groups: [spellcasting] }
    casting.dc: { groups: [spellcasting] }
    casting.attack: { groups: [spellcasting], format: signed }
    casting.prepared: { groups: [spellcasting] }
  types:
    spell:
      quantity: { hidden: true }
      state:
        save: { hidden: true }
        due: { hidden: true }
      fields:
        dice: { format: dice }
        moreDice: { format: dice }
        moreTargets: { hidden: true }
        only: { hidden: true }
        spares: { hidden: true }
        halfOnSave: { hidden: true }
        addsModifier: { hidden: true }
        lingersOn: { hidden: true }
