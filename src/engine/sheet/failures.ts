import { engineError, neverThrow, type EngineError } from '../errors.ts';
import { pointer } from '../records.ts';
import { characterShape, shapeProblems } from '../shapes/index.ts';

/**
 * Says where a character is misshapen, when that is what stopped a call. The whole file is checked
 * only then, as it costs more than a sheet does.
 */
export function explainFailure(errors: EngineError[], character: unknown): EngineError[] {
  if (errors[0]?.code !== 'invalid-shape') return errors;
  const problems = neverThrow(
    () => shapeProblems(characterShape, character),
    () => [],
  );
  if (problems.length === 0) return errors;
  return problems.map(({ at, message }) => engineError('invalid-shape', { message }, pointer(...at)));
}
