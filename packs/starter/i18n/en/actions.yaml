actions.check.name: Check
actions.check.params.of.name: Ability or skill
actions.check.params.dc.name: DC
actions.check.params.dc.description: Leave it empty to let the GM judge the roll.
actions.check.params.sense.name: Depends on
actions.check.params.sense.values.sight.name: Sight
actions.check.params.sense.values.hearing.name: Hearing
actions.check.steps.roll.name: Check
actions.save.name: Saving throw
actions.save.plural: Saving throws
actions.save.params.ability.name: Ability
actions.save.params.dc.name: DC
actions.save.params.against.name: Against
actions.save.steps.roll.name: Saving throw
actions.save.params.ability.values.str.name: Strength
actions.save.params.ability.values.dex.name: Dexterity
actions.save.params.ability.values.con.name: Constitution
actions.save.params.ability.values.int.name: Intelligence
actions.save.params.ability.values.wis.name: Wisdom
actions.save.params.ability.values.cha.name: Charisma
actions.initiative.name: Initiative
actions.initiative.steps.roll.name: Initiative
actions.initiative.results.rolled.name: Rolled
actions.dodge.name: Dodge
actions.death-save.name: Death save
actions.death-save.steps.roll.name: Death save
actions.save-again.name: Save again
actions.turn-change.name: Turn change
actions.turn-change.params.ended.name: Whose turn ends
actions.turn-change.params.started.name: Whose turn starts
actions.turn-change.steps.recharge.name: Recharge
actions.calm-down.name: Calm down

actions.attack.name: Attack
actions.attack.participants.target.name: Target
actions.natural-attack.name: Attack
actions.natural-attack.participants.target.name: Target
actions.natural-attack.steps.poison.name: Poison
actions.strike.name: Strike
actions.strike.steps.attack.name: Attack
actions.strike.steps.damage.name: Damage
actions.strike.params.modifier.name: Ability modifier
actions.strike.params.proficient.name: Proficient
actions.strike.params.ranged.name: Ranged
actions.strike.params.spell.name: Spell attack
actions.strike.params.magical.name: Magical
actions.strike.params.damage.name: Damage
actions.strike.params.damageType.name: Damage type
actions.strike.params.addsModifier.name: Adds the modifier to damage

actions.cast.name: Cast
actions.cast.participants.target.name: Targets
actions.cast.steps.slot.prompt: Which slot?
actions.cast.options.first.name: Level 1
actions.cast.options.second.name: Level 2
actions.cast.steps.roll.name: Spell dice
actions.cast.results.cast.name: Cast
actions.cast.results.too-many-targets.name: 'Not cast: too many targets'
actions.cast.results.wrong-kind.name: Cast, but a target is the wrong kind of creature
actions.keep-concentration.name: Keep concentration
actions.keep-concentration.params.damage.name: Damage taken

actions.short-rest.name: Short rest
actions.short-rest.params.hitDice.name: Hit dice to spend
actions.short-rest.steps.roll.name: Hit dice
actions.long-rest.name: Long rest
actions.level-up.name: Level up
actions.create-monster.name: Make a monster
actions.create-hero.name: Make a hero
actions.create-hero.params.random.name: At random
actions.create-hero.steps.ancestry.prompt: Which ancestry?
actions.create-hero.steps.class.prompt: Which class?
actions.create-hero.steps.method.prompt: Where do your ability scores come from?
actions.create-hero.options.array.name: Take 15, 14, 13, 12, 10 and 8
actions.create-hero.options.dice.name: Roll 4d6 six times, dropping the lowest die
actions.create-hero.steps.assign.prompt: Which score goes to which ability?
actions.create-hero.steps.first.name: First score
actions.create-hero.steps.second.name: Second score
actions.create-hero.steps.third.name: Third score
actions.create-hero.steps.fourth.name: Fourth score
actions.create-hero.steps.fifth.name: Fifth score
actions.create-hero.steps.sixth.name: Sixth score

creation.hero.name: Hero
creation.hero.description: Build a level 1 hero, one question at a time.
creation.random-hero.name: Random hero
creation.random-hero.description: Let the dice choose a level 1 hero.
creation.monster.name: Monster
creation.monster.description: Start a blank stat block and type in its numbers.

situational.advantage.name: Advantage
situational.disadvantage.name: Disadvantage
situational.bonus.name: Other bonus or penalty
situational.cover.name: Cover
situational.cover.values.none.name: None
situational.cover.values.half.name: Half
situational.cover.values.three-quarters.name: Three-quarters
situational.thrown.name: Thrown
situational.offHand.name: Off hand
situational.allyNearTarget.name: An ally is next to the target
situational.sneakAttack.name: Sneak attack

bands.test.success.name: Success
bands.test.failure.name: Failure
bands.test.rolled.name: Rolled
bands.attack.fumble.name: Natural 1
bands.attack.critical.name: Critical hit
bands.attack.hit.name: Hit
bands.attack.miss.name: Miss
bands.attack.rolled.name: Rolled
bands.death-save.rally.name: Back up with 1 hit point
bands.death-save.fumble.name: Two failures
bands.death-save.success.name: Success
bands.death-save.failure.name: Failure

followUps.fall.name: Fall unconscious
followUps.death-save.name: Death save
followUps.massive-damage.name: Killed outright
followUps.hurt-while-down.name: Fail a death save from the wound
followUps.come-round.name: Come round
followUps.keep-concentration.name: Keep concentration
followUps.lose-concentration.name: Lose concentration
followUps.lower-hit-points.name: Drop to the lower maximum
followUps.level-up.name: Level up
followUps.save-again.name: Save again
followUps.release-spell.name: End the spell on its targets
