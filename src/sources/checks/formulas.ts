import {
  formulasOf,
  rulesetFields,
  type Formula,
  type LoadedField,
  type Ruleset,
} from '../../engine/index.ts';
import type { Validation } from './validation.ts';

const STRING_OR_ID = /'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|@[\w.:-]+/g;
const LONG_DECIMAL = /\d\.\d{6}0*[1-9]\d*/;

/** The formulas that are evaluated whenever a field is. An input's bounds check only its saved value. */
function formulasFor({ formula, tags = [], input, min, max }: LoadedField): Formula[] {
  const computedTags = tags.flatMap((tag) => (typeof tag === 'string' ? [] : [tag.formula]));
  return [formula, ...computedTags, ...(input ? [] : [min, max])].filter((found) => found !== undefined);
}

function dependenciesIn(ruleset: Ruleset): Map<string, string[]> {
  const read = (field: LoadedField) =>
    formulasFor(field).flatMap((formula) => [...formulasOf(ruleset, field.pack).reads(formula).fields]);
  return new Map(
    [...rulesetFields(ruleset)].map(([id, { definition }]) => [
      id,
      read(definition).map((field) => field.id),
    ]),
  );
}

/** Loops among fields, each as the fields in it. The search keeps its own stack, as a chain can be long. */
function loopsIn(dependencies: Map<string, string[]>): string[][] {
  const loops: string[][] = [];
  const unvisited = new Map([...dependencies].map(([id, read]) => [id, [...new Set(read)].reverse()]));
  const positions = new Map<string, number>();
  for (const start of dependencies.keys()) {
    const path = [start];
    for (let id = path.at(-1); id !== undefined; id = path.at(-1)) {
      positions.set(id, path.length - 1);
      const next = unvisited.get(id)?.pop();
      if (next === undefined) {
        positions.delete(id);
        path.pop();
      } else if (positions.has(next)) {
        loops.push(path.slice(positions.get(next)));
      } else {
        path.push(next);
      }
    }
  }
  return loops;
}

/** Checks for fields whose formulas depend on each other, and for decimals that won't keep their digits. */
export function checkFormulas(validation: Validation): void {
  const { ruleset, pack } = validation;
  for (const loop of loopsIn(dependenciesIn(ruleset))) {
    const fields = loop.flatMap((id) => ruleset.fields[id] ?? []);
    const own = fields.find((field) => field.pack === pack);
    const names = [...fields, ...fields.slice(0, 1)].map(({ localId }) => localId).join(' → ');
    if (own)
      validation.fault(
        ['rules', 'fields', own.localId],
        `These fields depend on each other in a loop: ${names}.`,
      );
  }
  validation.visit({
    formula(text, walk) {
      if (!LONG_DECIMAL.test(text.replace(STRING_OR_ID, ''))) return undefined;
      return void validation.warn(walk.path, 'A decimal in this formula will be rounded to six places.');
    },
  });
}
