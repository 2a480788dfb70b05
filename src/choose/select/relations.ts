import type { Test } from '../catalog.ts';
import type { Selecting } from './selecting.ts';

/** A term that asks what the character's own things of another kind list. */
export interface Relation {
  kind: string;
  word: string;
  /** Whether one of them must lack the candidate, instead of listing it. */
  lacks?: true;
  /** What the candidate's `exclusive` must be. */
  exclusive?: boolean;
}

/** By qualifier or flag. The evaluator and the compiler both go by it. */
export const RELATIONS: ReadonlyMap<string, Relation> = new Map([
  ['CLASS', { kind: 'CLASS', word: 'classSkills' }],
  ['CROSSCLASS', { kind: 'CLASS', word: 'classSkills', lacks: true, exclusive: false }],
  ['EXCLUSIVE', { kind: 'CLASS', word: 'classSkills', lacks: true, exclusive: true }],
  ['DEITY', { kind: 'DEITY', word: 'domains' }],
  ['DEITYWEAPON', { kind: 'DEITY', word: 'weapons' }],
]);

/** For each thing of the related kind, the test of the candidates that having it would let pass. */
export function relatedTests(selecting: Selecting, { kind, word, lacks, exclusive }: Relation) {
  const related = selecting.of(kind);
  const listed = related.property(word);
  // A game that never says "exclusive" has no such skills, unless they are what is asked for.
  const isExclusive =
    exclusive || selecting.kind.property('exclusive') ? selecting.flag('exclusive') : () => false;
  const tests = related.kind.entities.map((owner) => {
    const isListed = selecting.among(listed(owner));
    const test: Test = (entity) =>
      isListed(entity) !== Boolean(lacks) && (exclusive === undefined || exclusive === isExclusive(entity));
    return { owner, test };
  });
  return { related, tests };
}

/** The test of a relation, for the character. */
export function relationTest(selecting: Selecting, relation: Relation): Test {
  const { related, tests } = relatedTests(selecting, relation);
  const { isHeld } = related;
  const held = tests.filter(({ owner }) => isHeld(owner));
  return (entity) => held.some(({ test }) => test(entity));
}
