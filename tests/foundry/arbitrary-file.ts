import fc from 'fast-check';

const word = fc.constantFrom('a', 'b', 'base', 'value', 'constructor', 'length');
const pack = fc.constantFrom('game', '5x-rules-1.2', 'homebrew');
const qualified = fc
  .tuple(pack, fc.array(word, { minLength: 1, maxLength: 3 }))
  .map(([id, path]) => `${id}:${path.join('.')}`);

// Text that Foundry would trim, expand or read as an operator, if it met it bare.
const awkward = fc.constantFrom(
  '',
  ' padded ',
  'a.b',
  '-=gone',
  '==whole',
  '__proto__',
  '0',
  'null',
  '"',
  '%0041',
  '~',
);
const text = fc.oneof(awkward, fc.string({ unit: 'binary', maxLength: 8 }));
const number = fc.oneof(fc.integer({ min: -99, max: 99 }), fc.constantFrom(0.25, 1e21));
const literal = fc.oneof(text, number, fc.boolean(), fc.array(text, { maxLength: 3 }));
const record = <T>(key: fc.Arbitrary<string>, value: fc.Arbitrary<T>) =>
  fc.dictionary(key, value, { maxKeys: 4, noNullPrototype: true });
const state = record(word, literal);

const { json, choices } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 3 },
    literal,
    fc.constant(null),
    fc.array(tie('json'), { maxLength: 3 }),
    record(text, tie('json')),
  ),
  choices: fc.oneof(
    { maxDepth: 2 },
    fc.constant({}),
    record(
      fc.oneof(
        word,
        qualified.map((owner) => `${owner}/pick`),
      ),
      fc.array(written({ option: fc.oneof(qualified, number) }, { state, choices: tie('choices') }), {
        maxLength: 2,
      }),
    ),
  ),
}));

/** An object with some of its optional keys, in any order. */
function written(
  required: Record<string, fc.Arbitrary<unknown>>,
  optional: Record<string, fc.Arbitrary<unknown>>,
) {
  return fc
    .record({ ...required, ...optional }, { requiredKeys: Object.keys(required), noNullPrototype: true })
    .map(Object.entries)
    .chain((entries) => fc.shuffledSubarray(entries, { minLength: entries.length }))
    .map(Object.fromEntries);
}

/** IDs come from a few, so that two files share entries. */
function entries(
  prefix: string,
  required: Record<string, fc.Arbitrary<unknown>>,
  optional: Record<string, fc.Arbitrary<unknown>>,
) {
  const id = fc.nat(5).map((n) => `${prefix}-${n}`);
  return fc.uniqueArray(written({ id, ...required }, optional), {
    selector: (entry) => entry.id,
    maxLength: 5,
  });
}

const copies = (prefix: string) =>
  entries(
    prefix,
    { item: qualified },
    {
      templates: fc.uniqueArray(qualified, { maxLength: 2 }),
      equipped: fc.boolean(),
      quantity: fc.nat(3),
      state,
      choices,
    },
  );

/** Character files, with every optional part and in any key order. */
export const arbitraryFile = written(
  {
    specVersion: fc.constant('0.1.0'),
    id: fc.constant('someone'),
    packs: fc.array(
      fc.record({ id: pack, version: fc.constantFrom('1.0.0', '2.1.0') }, { noNullPrototype: true }),
      { minLength: 1, maxLength: 2 },
    ),
  },
  {
    creating: fc.boolean(),
    values: record(qualified, literal),
    features: copies('feature'),
    inventory: copies('carried'),
    applied: entries('applied', { source: qualified }, { active: fc.boolean(), state }),
    followUps: fc.array(written({ id: word, followUp: qualified }, { params: record(word, json) }), {
      maxLength: 2,
    }),
    choices,
    links: record(qualified, text),
    homebrew: written({}, { i18n: record(word, record(qualified, text)) }),
    extensions: record(fc.constantFrom('com.example.app', '@scope/app', '1.2'), json),
  },
);
