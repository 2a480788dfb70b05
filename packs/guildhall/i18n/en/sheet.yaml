pack.name: Guildhall

groups.vitals.label: Vitals
groups.stats.label: Stats
groups.saves.label: Saves
groups.skills.label: Skills
groups.feats.label: Feats
groups.talents.label: Talents
groups.spells.label: Spells
groups.weapons.label: Weapons
groups.armor.label: Armor
groups.shields.label: Shields
groups.classes.label: Classes
groups.race.label: Race
groups.heritages.label: Heritages
groups.deity.label: Deity
groups.domains.label: Domains
groups.languages.label: Languages
groups.training.label: Training
groups.weapon-profs.label: Weapon proficiencies
groups.armor-profs.label: Armor proficiencies
groups.shield-profs.label: Shield proficiencies
groups.details.label: Details
groups.spells.sections.0.name: Level 0
groups.spells.sections.1.name: Level 1
groups.spells.sections.2.name: Level 2
groups.spells.sections.3.name: Level 3

fields.stat.str.score.name: Strength
fields.stat.str.mod.name: Strength modifier
fields.stat.dex.score.name: Dexterity
fields.stat.dex.mod.name: Dexterity modifier
fields.stat.con.score.name: Constitution
fields.stat.con.mod.name: Constitution modifier
fields.stat.int.score.name: Intelligence
fields.stat.int.mod.name: Intelligence modifier
fields.stat.wis.score.name: Wisdom
fields.stat.wis.mod.name: Wisdom modifier
fields.stat.cha.score.name: Charisma
fields.stat.cha.mod.name: Charisma modifier
fields.skill.climb.ranks.name: Climb
fields.skill.climb.bonus.name: Climb bonus
fields.skill.swim.ranks.name: Swim
fields.skill.swim.bonus.name: Swim bonus
fields.skill.sneak.ranks.name: Sneak
fields.skill.sneak.bonus.name: Sneak bonus
fields.skill.locks.ranks.name: Pick Locks
fields.skill.locks.bonus.name: Pick Locks bonus
fields.skill.arcana.ranks.name: Lore (Arcana)
fields.skill.arcana.bonus.name: Lore (Arcana) bonus
fields.skill.faith.ranks.name: Lore (Faith)
fields.skill.faith.bonus.name: Lore (Faith) bonus
fields.skill.heal.ranks.name: Heal
fields.skill.heal.bonus.name: Heal bonus
fields.skill.notice.ranks.name: Notice
fields.skill.notice.bonus.name: Notice bonus
fields.level.name: Level
fields.baseAttack.name: Base attack
fields.hp.max.name: Maximum hit points
fields.hp.current.name: Hit points
fields.defense.name: Defense
fields.save.fortitude.name: Fortitude
fields.save.reflex.name: Reflex
fields.save.will.name: Will
fields.gender.name: Gender
fields.region.name: Region
fields.known.feats.name: Feats
fields.known.weapons.name: Weapon training
fields.known.armor.name: Armor training
fields.known.shields.name: Shield training
fields.focus.weapons.name: Chosen weapons
fields.focus.schools.name: Chosen schools
fields.focus.skills.name: Knacks
fields.gender.values.female.name: Female
fields.gender.values.male.name: Male
fields.gender.values.other.name: Other
fields.region.values.fenlands.name: Fenlands
fields.region.values.uplands.name: Uplands
fields.region.values.harbors.name: Harbors

types.feat.name: Feat
types.talent.name: Talent
types.spell.name: Spell
types.weapon.name: Weapon
types.armor.name: Armor
types.shield.name: Shield
types.class.name: Class
types.race.name: Race
types.heritage.name: Heritage
types.deity.name: Deity
types.domain.name: Domain
types.language.name: Language
types.weaponProf.name: Weapon proficiency
types.armorProf.name: Armor proficiency
types.shieldProf.name: Shield proficiency
types.race.fields.baseSize.name: Size
types.class.fields.hitPoints.name: Hit points per level
types.class.fields.attackRate.name: Base attack per level
types.class.fields.spellType.name: Magic
types.class.fields.classSkills.name: Class skills
types.class.state.level.name: Level
types.weapon.fields.damage.name: Damage
types.weapon.fields.wield.name: Wield
types.weapon.fields.weaponProf.name: Proficiency
types.armor.fields.bonus.name: Defense bonus
types.armor.fields.armorProf.name: Proficiency
types.shield.fields.bonus.name: Defense bonus
types.shield.fields.shieldProf.name: Proficiency
types.deity.fields.pantheon.name: Pantheon
types.deity.fields.alignment.name: Alignment
types.deity.fields.domains.name: Domains
types.deity.fields.weapons.name: Sacred weapons
types.spell.fields.level.name: Level
types.spell.fields.school.name: School
types.spell.fields.classLists.name: Class lists
types.spell.fields.domainLists.name: Domain lists
types.spell.fields.domainLevel.name: Level as a domain spell
types.race.fields.baseSize.values.small.name: Small
types.race.fields.baseSize.values.medium.name: Medium
types.class.fields.spellType.values.arcane.name: Arcane
types.class.fields.spellType.values.divine.name: Divine
types.weapon.fields.wield.values.light.name: Light
types.weapon.fields.wield.values.one-handed.name: One-handed
types.weapon.fields.wield.values.two-handed.name: Two-handed
types.deity.fields.pantheon.values.hearth.name: Hearth
types.deity.fields.pantheon.values.wild.name: Wild
types.deity.fields.alignment.values.lg.name: Lawful good
types.deity.fields.alignment.values.ng.name: Neutral good
types.deity.fields.alignment.values.cg.name: Chaotic good
types.deity.fields.alignment.values.ln.name: Lawful neutral
types.deity.fields.alignment.values.tn.name: True neutral
types.deity.fields.alignment.values.cn.name: Chaotic neutral
types.deity.fields.alignment.values.le.name: Lawful evil
types.deity.fields.alignment.values.ne.name: Neutral evil
types.deity.fields.alignment.values.ce.name: Chaotic evil

rules.choices.feat.prompt: Feat at level {slot}
classes.fighter.choices.feat.prompt: Fighter feat at level {slot}

actions.check.name: Check
actions.check.params.of.name: What to check

tags.stat.name: Stat
tags.tested.name: Can be checked
tags.check.name: Save
tags.humanoid.name: Humanoid
tags.base.name: Base
tags.prestige.name: Prestige
tags.inherited.name: Inherited
tags.acquired.name: Acquired
tags.spoken.name: Spoken
tags.secret.name: Secret
tags.skill.name: Skill
tags.physical.name: Physical
tags.lore.name: Lore
tags.trained.name: Trained only
tags.exclusive.name: Exclusive
tags.general.name: General
tags.fighter.name: Fighter
tags.offense.name: Offense
tags.defense.name: Defense
tags.metamagic.name: Metamagic
tags.simple.name: Simple
tags.martial.name: Martial
tags.exotic.name: Exotic
tags.melee.name: Melee
tags.ranged.name: Ranged
tags.light.name: Light
tags.heavy.name: Heavy
tags.quality.name: Quality
tags.material.name: Material
tags.school.name: School
tags.school.warding.name: Warding
tags.school.calling.name: Calling
tags.school.evoking.name: Evoking
tags.school.beguiling.name: Beguiling
tags.descriptor.name: Descriptor
tags.descriptor.fire.name: Fire
tags.descriptor.light.name: Light
tags.descriptor.mind.name: Mind
