import { engineError, type EngineError, type ErrorCode } from '../errors.ts';

/** A load error with the exact place that caused it, where the spec's `path` only names the document. */
export interface LoadProblem {
  error: EngineError;
  /** A JSON Pointer into `{ packs: releases }`, with the releases' families expanded. */
  pointer: string;
}

/** Records a load error at a JSON Pointer. */
export type Report = (code: ErrorCode, data: Record<string, unknown>, pointer: string) => void;

const DOCUMENT = /^\/packs\/\d+(\/rules|\/content\/\d+)?/;

/** Collects the errors of a load, in the order found. */
export function collectProblems(): { problems: LoadProblem[]; report: Report } {
  const problems: LoadProblem[] = [];
  const report: Report = (code, data, pointer) => {
    const path = code === 'invalid-shape' ? pointer : DOCUMENT.exec(pointer)?.[0];
    problems.push({ error: engineError(code, data, path), pointer });
  };
  return { problems, report };
}
