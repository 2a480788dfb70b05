// Seeded sequences of things that happen at a table, with the endings checked against a simple model. The model
// knows nothing of places in a list: it compares rounds and initiatives, and keeps who concentrates on what.
import { expect, it } from 'vitest';
import { fateOf } from '../../src/foundry/core/durations/due.ts';
import { endingAfter, endingInRounds } from '../../src/foundry/core/durations/ending.ts';
import { seededBelow } from '../support/player.ts';

const ROUND = 6;
const ACTORS = ['a', 'b', 'c', 'd', 'e', 'f', 'g'];

const inOrder = (combat) => combat.combatants.toSorted((one, other) => other.initiative - one.initiative);

class Table {
  time = 0;
  combats = [];
  actors = new Set(ACTORS);
  /** By caster, the casting that it concentrates on. */
  concentrating = new Map();
  effects = [];
  made = 0;

  constructor(readonly below) {}

  pick = (list) => list[this.below(list.length)];

  /** No two are equal. */
  initiative = () => this.below(30) + ++this.made / 1e4;

  combatOf = (actor) => this.combats.find(({ combatants }) => combatants.some((one) => one.actor === actor));

  free = () => [...this.actors].filter((actor) => !this.combatOf(actor));

  /** The table as the module reads it. */
  get world() {
    const combats = this.combats.map((combat) => {
      const order = inOrder(combat);
      return { id: combat.id, round: combat.round, turn: order.indexOf(combat.current), order };
    });
    const casterAt = (actor) => {
      const casting = this.concentrating.get(actor);
      const entries = casting ? [{ item: 'mark', contributions: [{ casting }] }] : [];
      return this.actors.has(actor) ? { entries, fields: new Map() } : undefined;
    };
    return { clock: { worldTime: this.time, roundSeconds: ROUND, combats }, casterAt };
  }

  newRound(combat, by) {
    combat.round += by;
    this.time += by * ROUND;
  }

  step(combat, by) {
    const order = inOrder(combat);
    const place = order.indexOf(combat.current) + by;
    if (place < 0 && combat.round === 1) return;
    if (!order[place]) this.newRound(combat, by);
    combat.current = order.at(place % order.length);
  }

  /** What waited for a combatant's turn waits for the start of the next one's. */
  leave(combat, leaver) {
    const order = inOrder(combat);
    const heir = order[order.indexOf(leaver) + 1];
    if (order.length === 1) return this.end(combat);
    if (combat.current === leaver) this.step(combat, 1);
    combat.combatants = combat.combatants.filter((one) => one !== leaver);
    for (const { moment } of this.effects.filter(({ moment }) => moment?.combatant === leaver))
      Object.assign(moment, {
        combatant: heir ?? order[0],
        round: moment.round + (heir ? 0 : 1),
        at: 'start',
      });
  }

  end(combat) {
    this.combats = this.combats.filter((other) => other !== combat);
  }

  /** The `count`th turn of an actor that has yet to begin. One who is not in the combat goes by whoever acts. */
  turnOf(combat, actor, count, at) {
    const combatant = combat.combatants.find((one) => one.actor === actor) ?? combat.current;
    const isToCome = combatant.initiative < combat.current.initiative;
    return { combat, combatant, round: combat.round + count - (isToCome ? 1 : 0), at };
  }

  hasCome({ combat, combatant, round, at }) {
    if (combat.round !== round) return combat.round > round;
    return combatant === combat.current ? at === 'start' : combatant.initiative > combat.current.initiative;
  }

  /** The model's word on an effect. */
  isOver({ moment, until, sustainer, contribution }) {
    if (sustainer && this.concentrating.get(sustainer) !== contribution.casting) return true;
    const isCounted = moment && this.combats.includes(moment.combat);
    if (isCounted && this.hasCome(moment)) return true;
    if (until === undefined) return moment !== undefined && !isCounted;
    // The clock moves just before the round does, so the last round's allowance begins in the round before.
    const isNearItsTurn = isCounted && moment.combat.round >= moment.round - 1;
    return this.time >= until + (isNearItsTurn ? ROUND : 0);
  }

  apply() {
    const source = this.pick([...this.actors]);
    const target = this.pick([...this.actors]);
    const combat = this.combatOf(target) ?? this.combatOf(source);
    const value = 1 + this.below(3);
    const effect = { target, contribution: { casting: `casting ${++this.made}`, actor: source } };
    const { clock } = this.world;
    const kind = this.below(3);
    if (kind === 0 && combat) {
      const of = this.pick(['source', 'target']);
      const at = this.pick(['start', 'end']);
      effect.moment = this.turnOf(combat, { source, target }[of], value, at);
      effect.contribution.ending = endingAfter({ value, units: 'rounds', of, at }, clock, { source, target });
    } else if (kind === 1) {
      effect.until = this.time + value * ROUND;
      effect.moment = combat && { ...this.turnOf(combat, source, 0, 'start'), round: combat.round + value };
      effect.contribution.ending = endingInRounds({ value: value * ROUND, units: 'seconds' }, clock, {
        source,
        target,
      });
    }
    if (this.below(3) === 0 || !effect.contribution.ending) {
      effect.sustainer = source;
      effect.contribution.concentration = { item: 'mark' };
      this.concentrating.set(source, effect.contribution.casting);
    }
    this.effects.push(effect);
  }
}

const join = (table, actor) => ({ id: `${actor} ${++table.made}`, actor, initiative: table.initiative() });

const IN_COMBAT = {
  next(table, combat) {
    do table.step(combat, 1);
    while (combat.current.isDefeated && combat.combatants.some((one) => !one.isDefeated));
  },
  back: (table, combat) => table.step(combat, -1),
  nextRound(table, combat) {
    table.newRound(combat, 1);
    combat.current = inOrder(combat)[0];
  },
  reorder: (table, combat) => (table.pick(combat.combatants).initiative = table.initiative()),
  defeat: (table, combat) => (table.pick(combat.combatants).isDefeated = true),
  remove: (table, combat) => table.leave(combat, table.pick(combat.combatants)),
  join: (table, combat) =>
    combat.combatants.push(
      ...table
        .free()
        .slice(0, 1)
        .map((actor) => join(table, actor)),
    ),
  end: (table, combat) => table.end(combat),
};

const ANYWHERE = {
  apply: (table) => table.apply(),
  start(table) {
    const combatants = table
      .free()
      .slice(0, 4)
      .map((actor) => join(table, actor));
    const combat = { id: `combat ${++table.made}`, round: 1, combatants };
    if (combatants.length > 1) table.combats.push({ ...combat, current: inOrder(combat)[0] });
  },
  wait: (table) => (table.time += table.below(10)),
  distract: (table) => table.concentrating.delete(table.pick(ACTORS)),
  vanish(table) {
    if (table.actors.size <= 4) return;
    const actor = table.pick([...table.actors]);
    const combat = table.combatOf(actor);
    table.actors.delete(actor);
    table.concentrating.delete(actor);
    if (combat)
      table.leave(
        combat,
        combat.combatants.find((one) => one.actor === actor),
      );
  },
};

const EVENTS = [
  ...Object.keys({ ...IN_COMBAT, ...ANYWHERE }),
  ...Array(6).fill('next'),
  ...Array(5).fill('apply'),
  'start',
];

it('ends each effect just when the model does, whatever happens to the trackers and the sources', () => {
  const causes = new Set();
  for (let seed = 1; seed <= 200; seed++) {
    const table = new Table(seededBelow(seed));
    const events = [];
    for (let step = 0; step < 80; step++) {
      const event = table.pick(EVENTS);
      events.push(event);
      if (event in ANYWHERE) ANYWHERE[event](table);
      else if (table.combats.length > 0) IN_COMBAT[event](table, table.pick(table.combats));

      const { world } = table;
      table.effects = table.effects.filter((effect) => {
        const fate = fateOf(effect.contribution, effect.target, world);
        const isOver = typeof fate === 'string';
        if (isOver !== table.isOver(effect))
          expect.fail(
            `Seed ${seed}, after ${events.join(', ')}: ${JSON.stringify(effect.contribution)} ${isOver ? 'ended' : 'went on'}`,
          );
        if (isOver) causes.add(event);
        // Settling twice changes nothing more.
        else if (fateOf((effect.contribution = fate), effect.target, world) !== fate)
          expect.fail(`Seed ${seed} is unsettled`);
        return !isOver;
      });
    }
  }
  expect([...causes]).toEqual(
    expect.arrayContaining([
      'next',
      'nextRound',
      'reorder',
      'remove',
      'end',
      'wait',
      'distract',
      'vanish',
      'apply',
    ]),
  );
});
