import { loadProblems } from '../../src/engine/index.ts';
import { inlinePack } from '../support/inline-packs.ts';

const BASE = `
rules:
  tags: [hit, cost, damage]
  rollTallies: [effect]
  families: { stat: [might] }
  fields:
    might: { type: integer, input: true, tags: [hit] }
    power: { type: integer, formula: might * 2 }
    known: { type: set, of: string }
  links: { pet: { fields: { hp.max: { type: integer } } } }
  situational: [{ id: cover, type: boolean }]
  templateFields: { bonus: { type: integer } }
  contentTypes:
    gear:
      fields: { weight: { type: integer } }
      state: { uses: { type: integer } }
      computed: { quality: { type: integer, formula: power } }
`;

/** The causes of the errors of a small pack with more `rules`, or with `content`, written in YAML. */
function causes(yaml: string) {
  const [base, more] = [inlinePack(BASE), inlinePack(yaml)];
  const sections = Object.entries(more.rules).map(([name, added]) => {
    const given = base.rules[name];
    return [name, Array.isArray(added) ? [...(given ?? []), ...added] : { ...given, ...added }];
  });
  const release = { ...more, rules: { ...base.rules, ...Object.fromEntries(sections) } };
  return loadProblems([release]).map(({ error }) => error.data?.cause ?? error.code);
}

/** A place, as YAML with `$` for its formula; a formula that fits there; and those that don't, with their causes. */
export type PlaceRow = [name: string, yaml: string, sound: string, faulty: Record<string, string>];

/** The causes of the errors that a formula gives in a place. */
export const causesAt = (yaml: string, formula: string) =>
  causes(yaml.replace('$', () => JSON.stringify(formula)));
