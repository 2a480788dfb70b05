import { inspect, parseArgs } from 'node:util';
import { readCorpus } from './corpus.ts';
import { Fuzzer, targetsOf } from './fuzzer.ts';
import { Random } from './random.ts';

const { values: options } = parseArgs({
  options: {
    inputs: { type: 'string', default: '100000' },
    from: { type: 'string', default: '0' },
    show: { type: 'string' },
    own: { type: 'boolean' },
  },
});
const fuzzer = new Fuzzer(targetsOf(readCorpus(options.own ? { official: false } : {})));

/** Prints one input and runs it alone. A ruleset stands for itself by its packs. */
function show(number: number): void {
  const brief = (_, value) => (value?.scopes && value.sources ? { rulesetOf: value.packs } : value);
  const asText = (key, value) =>
    value instanceof Uint8Array ? Buffer.from(value).toString() : brief(key, value);
  const input = fuzzer.targetOf(number).make(new Random(number));
  console.log(JSON.stringify(asText('', input), asText));
  fuzzer.run(number, 1);
  for (const { thrown } of fuzzer.faults.values()) console.log(inspect(thrown));
}

function runAll(first: number, count: number): void {
  const step = 10_000;
  for (let done = 0; done < count; done += step) {
    const known = fuzzer.faults.size;
    fuzzer.run(first + done, Math.min(step, count - done));
    for (const [fault, { number }] of [...fuzzer.faults].slice(known))
      console.log(`input ${number}: ${fault}`);
    console.error(`${Math.min(done + step, count)} of ${count}`);
  }
  const rows = [...fuzzer.counts].map(([kind, { slowest, ...count }]) => [
    kind,
    { ...count, 'slowest (CPU ms)': slowest.ms, 'its number': slowest.number },
  ]);
  console.table(Object.fromEntries(rows));
  for (const [fault, { number, times }] of fuzzer.faults)
    console.log(`${times} like input ${number}: ${fault}`);
  console.log(`${fuzzer.faults.size} kinds of fault. To see an input: npm run fuzz -- --show NUMBER`);
}

if (options.show) show(Number(options.show));
else runAll(Number(options.from), Number(options.inputs));
process.exitCode = fuzzer.faults.size > 0 ? 1 : 0;
