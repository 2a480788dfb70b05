import * as v from 'valibot';
import { getOwn, type Ruleset } from '../../engine/index.ts';

const text = v.pipe(v.string('must be text'), v.nonEmpty('must not be empty'));
const formula = v.pipe(v.union([text, v.number(), v.boolean()], 'must be a formula'), v.transform(String));

const kindShape = v.pipe(
  v.strictObject({
    /** Its candidates: the items of some content types, the fields with a tag, or these values. */
    types: v.optional(v.pipe(v.array(text), v.nonEmpty('must not be empty'))),
    fields: v.optional(text),
    values: v.optional(v.array(text)),
    /** A set field that holds the IDs of those that the character has. */
    held: v.optional(text),
    /** By word: a formula over `item` and the character. */
    properties: v.optional(v.record(text, formula)),
    /** By candidate: a set field that holds what was picked for it. */
    picks: v.optional(v.record(text, text)),
  }),
  v.check(
    ({ types, fields, values }) => [types, fields, values].filter(Boolean).length <= 1,
    'can have only one of `types`, `fields` and `values`',
  ),
);

/** A pack's `choose.yaml`: what its game means by CHOOSE's words. */
export const vocabularyShape = v.strictObject({
  kinds: v.optional(v.record(text, kindShape)),
  /** The kinds that are categories of ABILITY. */
  categories: v.optional(v.array(text)),
  variables: v.optional(v.record(text, formula)),
});

export type Vocabulary = v.InferOutput<typeof vocabularyShape>;

/** A kind as a vocabulary gives it, with the pack in which its names resolve. */
export type KindEntry = v.InferOutput<typeof kindShape> & { pack: string };

/** Text without case, accents, spaces or punctuation: `Power Attack` is `power-attack`. A minus sign counts. */
export const fold = (name: string) =>
  /^-?[\d.]+$/.test(name)
    ? name
    : name
        .normalize('NFD')
        .toLowerCase()
        .replace(/[^\p{L}\p{N}]/gu, '');

/** The vocabularies of a ruleset's packs. A later pack's kind or variable replaces an earlier one's. */
export class Words {
  readonly kinds = new Map<string, KindEntry & { name: string }>();
  readonly categories = new Set<string>();
  readonly variables = new Map<string, { formula: string; pack: string }>();

  /** A vocabulary that has the wrong shape is left out: building its pack says why. */
  constructor({ packs }: Ruleset, byPack: Readonly<Record<string, unknown>> = {}) {
    for (const { id: pack } of packs) {
      const { success, output } = v.safeParse(vocabularyShape, getOwn(byPack, pack));
      if (!success) continue;
      for (const [name, kind] of Object.entries(output.kinds ?? {}))
        this.kinds.set(fold(name), { ...kind, name, pack });
      for (const [name, formula] of Object.entries(output.variables ?? {}))
        this.variables.set(fold(name), { formula, pack });
      for (const name of output.categories ?? []) this.categories.add(name);
    }
  }
}
