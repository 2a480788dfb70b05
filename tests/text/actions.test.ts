import { describe, expect, it } from 'vitest';
import { createText, describeNeed } from '../../src/text/index.ts';
import { writtenCharacter, writtenRuleset } from '../support/written-pack.ts';

const ruleset = writtenRuleset(`
fields: { grit: { type: integer, input: true } }
resultBands: { test: [{ id: pass, when: roll.total >= 10 }, { id: fail, when: true }] }
contentTypes:
  knack:
    actions: [{ id: show, steps: [{ id: end, kind: outcome }] }]
choices:
  - { id: feat, slots: [2], from: { type: knack } }
  - id: path
    prompt: ask.path
    from: { options: [{ id: wild, choices: [{ id: beast, from: { values: [1, 2] } }] }] }
actions:
  - id: strike
    params: { aim: { type: enum, values: [high] }, target: { type: integer, label: ask.target } }
    results: [hit]
    steps:
      - { id: swing, kind: roll, parts: [{ formula: 1d20 }] }
      - { id: sure, kind: choice, options: [{ id: go }] }
      - { id: again, kind: choice, prompt: ask.again, options: [{ id: go }] }
  - { id: check, results: { bands: test }, steps: [{ id: roll, kind: roll, parts: [{ formula: 1d20 }] }] }
content:
  - { id: dash, type: knack, actions: [{ id: run, steps: [{ id: end, kind: outcome }] }] }
text:
  fields.grit.name: Grit
  dash.name: Dash
  dash.actions.run.name: Run
  dash.options.sprint.name: Sprint
  dash.followUps.rest.name: Catch breath
  types.knack.show.name: Show off
  types.knack.options.flourish.name: Flourish
  types.knack.followUps.bow.name: Bow
  actions.strike.name: Strike
  actions.strike.description: Hit it.
  actions.strike.params.aim.name: Aim
  actions.strike.params.aim.description: Where.
  actions.strike.params.aim.values.high.name: High
  actions.strike.participants.foe.name: Foe
  actions.strike.results.hit.name: Hit
  actions.strike.steps.swing.name: Swing
  actions.strike.steps.sure.prompt: Sure?
  actions.strike.options.go.name: Go on
  actions.check.name: Check
  ask.target: Target number
  ask.again: Again?
  ask.path: Which path?
  rules.choices.feat.prompt: 'Feat ({slot, selectordinal, one {#st} two {#nd} other {#th}} level)'
  rules.choices.path.options.wild.name: Wild
  rules.choices.path.options.wild.choices.beast.prompt: Which beast?
  rules.choices.path.options.wild.choices.beast.options.1.name: Wolf
  bands.test.pass.name: Pass
  bands.test.pass.condition: Roll {value1} to {value2}
  bands.test.fail.name: Fail
  situational.cover.name: Cover
  situational.cover.values.half.name: Half
  tallies.sparks.name: Sparks
  followUps.level.name: Level up
  followUps.level.description: Grow.
  creation.quick.name: Quick
  creation.quick.description: Roll it all.
`);
const text = createText({ ruleset });
const beast = { owner: 'game:rules.choices.path.options.wild', id: 'beast' };

describe('actions', () => {
  it.each([
    ['a rules action', text.action('game:strike'), 'Strike'],
    ["an item's action", text.action('game:dash#run'), 'Run'],
    ["a type's action on an item", text.action('game:dash#show'), 'Show off'],
    ['a description', text.actionDescription('game:strike'), 'Hit it.'],
    ['a parameter', text.param('game:strike', 'aim'), 'Aim'],
    ['a parameter by its explicit label', text.param('game:strike', 'target'), 'Target number'],
    ["a parameter's hint", text.paramDescription('game:strike', 'aim'), 'Where.'],
    ["a parameter's value", text.paramValue('game:strike', 'aim', 'high'), 'High'],
    ['a role', text.role('game:strike', 'foe'), 'Foe'],
    ['a result', text.result('game:strike', 'hit'), 'Hit'],
    ['a result that is a band', text.result('game:check', 'pass'), 'Pass'],
    [
      "a roll, by its path's last segment",
      text.step({ action: 'game:strike', step: 'outer/swing[1]' }),
      'Swing',
    ],
    ['an unnamed roll, by its action', text.step({ action: 'game:check', step: 'roll' }), 'Check'],
    ["a step's question", text.stepPrompt({ action: 'game:strike', step: 'sure' }), 'Sure?'],
    ["a step's explicit question", text.stepPrompt({ action: 'game:strike', step: 'again' }), 'Again?'],
    ['a situational choice', text.situational('game:cover'), 'Cover'],
    ['a situational value', text.situationalValue('game:cover', 'half'), 'Half'],
    ['a tally', text.tally('sparks'), 'Sparks'],
    ["the rules' follow-up", text.offer({ followUp: 'game:level' }), 'Level up'],
    ["a follow-up's description", text.offerDescription({ followUp: 'game:level' }), 'Grow.'],
    ["an item's follow-up", text.offer({ followUp: 'game:dash#rest' }), 'Catch breath'],
    ["a type's follow-up", text.offer({ followUp: 'game:dash#bow' }), 'Bow'],
    [
      'an unnamed follow-up, by its action',
      text.offer({ followUp: 'game:x', action: { id: 'game:check' } }),
      'Check',
    ],
    ['a creation start', text.creation({ pack: 'game', id: 'quick' }), 'Quick'],
    ["a creation start's description", text.creationDescription('game:quick'), 'Roll it all.'],
  ])('name %s', (_, actual, expected) => expect(actual).toBe(expected));
});

describe('choices', () => {
  it('word a slot with its number, under the declared ID', () => {
    const slot = { owner: 'game:rules', id: 'feat-2', slot: { choice: 'feat', number: 2 } };
    expect(text.choicePrompt(slot)).toBe('Feat (2nd level)');
  });

  it('take an explicit prompt, and a nested one from the option that owns it', () => {
    expect(text.choicePrompt({ owner: 'game:rules', id: 'path' })).toBe('Which path?');
    expect(text.choicePrompt(beast)).toBe('Which beast?');
  });

  const character = writtenCharacter(ruleset, 'features: [{ id: k1, item: "game:dash" }]');
  it.each([
    ['wild', { choice: { owner: 'game:rules', id: 'path' } }, 'Wild'],
    [1, { choice: beast }, 'Wolf'],
    [2, { choice: beast }, '2'],
    ['game:dash', {}, 'Dash'],
    ['k1', { character }, 'Dash'],
    ['go', { action: 'game:strike' }, 'Go on'],
    ['game:dash#sprint', {}, 'Sprint'],
    ['game:dash#flourish', {}, 'Flourish'],
    ['#done', { action: 'game:strike' }, 'Done'],
    ['#done', { choice: beast }, 'Skip the rest'],
  ])('label the option %s', (option, context, expected) =>
    expect(text.option(option, context)).toBe(expected),
  );
});

describe('rolls', () => {
  it.each([
    ['4d6, drop lowest', [{ count: 4, sides: 6, modifiers: [{ type: 'dropLowest', count: 1 }] }]],
    ['4d6, keep highest 3', [{ count: 4, sides: 6, modifiers: [{ type: 'keepHighest', count: 3 }] }]],
    ['1d6', [{ count: 1, sides: 6, modifiers: [{ type: 'keepHighest', count: 1 }] }]],
    ['5d6, exploding on 6', [{ count: 5, sides: 6, modifiers: [{ type: 'explode' }] }]],
    [
      '2d6, rerolling 2 or less',
      [{ count: 2, sides: 6, modifiers: [{ type: 'reroll', compare: '<=', target: 2 }] }],
    ],
    ['4dF - 1d4', [{ count: 4, sides: 'F' }, { kind: 'flat' }, { count: 1, sides: 4, sign: -1 }]],
    [
      '-1d4 + 1d8',
      [
        { count: 1, sides: 4, sign: -1 },
        { count: 1, sides: 8 },
      ],
    ],
  ] as const)('word dice as "%s"', (expected, items) => expect(text.dice(items)).toBe(expected));

  it('name each item by its source', () => {
    const item = { kind: 'flat', value: 2, source: { type: 'field', id: 'game:grit' } } as const;
    expect(text.rollItem(item)).toEqual({ label: 'Grit', text: '+2' });
  });

  it("word a band's tests by the pack's condition, else by the comparisons", () => {
    const tests = [
      { compare: 'ge', value: 10 },
      { compare: 'lt', value: 20 },
    ];
    const bands = [
      { band: 'pass', tests },
      { band: 'fail', tests },
      { band: 'fail', tests: [] },
    ];
    expect(text.rollTargets({ bandSet: 'game:test', bands })).toEqual([
      { band: 'pass', name: 'Pass', condition: 'Roll 10 to 20' },
      { band: 'fail', name: 'Fail', condition: '10 or more and below 20' },
      { band: 'fail', name: 'Fail' },
    ]);
  });
});

describe('a pause', () => {
  const at = { action: 'game:strike', step: 'sure' };
  it.each([
    [
      { ...at, kind: 'choice', options: ['go'] },
      { title: 'Sure?', options: [{ id: 'go', label: 'Go on' }] },
    ],
    [
      { ...at, kind: 'choice', options: ['1'], choice: beast },
      { title: 'Which beast?', options: [{ id: '1', label: 'Wolf' }] },
    ],
    [
      { ...at, kind: 'allocate', allocate: { fields: [{ id: 'game:grit' }] } },
      { fields: [{ id: 'game:grit', label: 'Grit' }] },
    ],
    [
      { ...at, kind: 'dice', step: 'swing', dice: [{ count: 1, sides: 20 }] },
      { title: 'Swing', dice: '1d20' },
    ],
    [{ ...at, kind: 'handoff', run: { action: 'game:check' } }, { title: 'Check' }],
  ] as const)('is described whole: %#', (needs, expected) => {
    expect(describeNeed(ruleset, text, needs)).toMatchObject(expected);
  });
});
