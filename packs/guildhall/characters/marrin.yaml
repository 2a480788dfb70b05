specVersion: 0.1.0
id: marrin
packs: [{ id: ocf-sheets-guildhall, version: 1.0.0 }]
values:
  ocf-sheets-guildhall:stat.str.score: 15
  ocf-sheets-guildhall:stat.dex.score: 11
  ocf-sheets-guildhall:stat.con.score: 14
  ocf-sheets-guildhall:stat.wis.score: 14
  ocf-sheets-guildhall:hp.current: 26
  ocf-sheets-guildhall:gender: female
  ocf-sheets-guildhall:region: uplands
  ocf-sheets-guildhall:skill.climb.ranks: 6
  ocf-sheets-guildhall:skill.heal.ranks: 4
  ocf-sheets-guildhall:skill.faith.ranks: 1
  ocf-sheets-guildhall:skill.notice.ranks: 1.5
choices:
  feat-1:
    - option: ocf-sheets-guildhall:feats.knack
      choices: { skill: [{ option: 'ocf-sheets-guildhall:skill.heal.ranks' }] }
  feat-3:
    - option: ocf-sheets-guildhall:feats.chosen-school
      choices: { school: [{ option: school.warding }] }
features:
  - { id: race, item: 'ocf-sheets-guildhall:races.dwarf' }
  - { id: heritage, item: 'ocf-sheets-guildhall:heritages.fey-touched' }
  - { id: deity, item: 'ocf-sheets-guildhall:deities.orla' }
  - id: fighter
    item: ocf-sheets-guildhall:classes.fighter
    state: { level: 2 }
    choices:
      feat-1:
        - option: ocf-sheets-guildhall:feats.heavy-blow
      feat-2:
        - option: ocf-sheets-guildhall:feats.chosen-weapon
          choices: { weapon: [{ option: 'ocf-sheets-guildhall:weapon-profs.greataxe' }] }
  - id: cleric
    item: ocf-sheets-guildhall:classes.cleric
    choices:
      domains:
        - option: ocf-sheets-guildhall:domains.battle
          choices: { weapon: [{ option: 'ocf-sheets-guildhall:weapon-profs.longsword' }] }
        - option: ocf-sheets-guildhall:domains.mending
      spells:
        - option: ocf-sheets-guildhall:spells.glimmer
        - option: ocf-sheets-guildhall:spells.close-wounds
inventory:
  - id: greataxe
    item: ocf-sheets-guildhall:weapons.greataxe
    equipped: true
    templates: ['ocf-sheets-guildhall:templates.honed']
  - { id: dagger, item: 'ocf-sheets-guildhall:weapons.dagger' }
  - { id: hauberk, item: 'ocf-sheets-guildhall:armor.hauberk', equipped: true }
