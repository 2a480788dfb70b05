/** One line of the table. `figure` is met when it is within `most` or `least`. */
export interface Row {
  work: string;
  /** What was measured, in its own units. */
  measured: string;
  figure: number;
  unit?: string;
  most?: number;
  least?: number;
}

export const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** A time in milliseconds, in the unit that suits it. */
export function duration(ms: number): string {
  const [scale, unit] = ms < 1e-3 ? [1e6, 'ns'] : ms < 1 ? [1e3, 'µs'] : [1, 'ms'];
  return `${Number((ms * scale).toPrecision(3))} ${unit}`;
}

export const megabytes = (bytes: number) => `${Number((bytes / 1e6).toPrecision(3))} MB`;

/** The row for two amounts, of which the first may be at most `most` times the second. */
export const ratio = (work: string, [ours, beside]: number[], most: number, print = duration): Row => ({
  work,
  measured: `${print(ours)} / ${print(beside)}`,
  figure: ours / beside,
  unit: 'x',
  most,
});

/** Holds results, so that the work that gives them can't be optimised away. */
export const sink = { value: undefined };

/** The clock counts other programs' time, and CPU time counts the collector's threads, so the lower is nearer. */
function timePerCall(work, calls: number): number {
  const [cpu, start] = [process.cpuUsage(), performance.now()];
  for (let call = 0; call < calls; call++) sink.value = work();
  const [elapsed, { user, system }] = [performance.now() - start, process.cpuUsage(cpu)];
  return Math.min(elapsed, (user + system) / 1000 || elapsed) / calls;
}

/** How many calls fill some milliseconds, once the code is warm. */
function callsFilling(work, ms: number): number {
  const end = performance.now() + 500;
  let fastest = timePerCall(work, 1);
  while (performance.now() < end) fastest = Math.min(fastest, timePerCall(work, Math.ceil(1 / fastest)));
  return Math.ceil(ms / fastest);
}

/**
 * The milliseconds that each work takes. They take turns, so that a busy spell falls on all alike, and each
 * is given its fastest turn: other programs only ever add time.
 */
export function race(works: (() => unknown)[], { rounds = 200, turnMs = 2 } = {}): number[] {
  const calls = works.map((work) => callsFilling(work, turnMs));
  const turn = (work, at) => timePerCall(work, calls[at]);
  const times = Array.from({ length: rounds }, () => works.map(turn));
  return works.map((_, at) => Math.min(...times.map((round) => round[at])));
}

function heapInUse(): number {
  globalThis.gc();
  globalThis.gc();
  return process.memoryUsage().heapUsed;
}

/** The bytes that a result keeps in use. */
export function retainedBy(work: () => unknown, copies = 1): number {
  const sample = () => {
    sink.value = undefined;
    const before = heapInUse();
    sink.value = Array.from({ length: copies }, work);
    return (heapInUse() - before) / copies;
  };
  return median([sample(), sample(), sample()]);
}
