import type { ChooseOption } from '../../choose/index.ts';
import { Refusal } from '../base/index.ts';
import { packsLoaded } from '../registry/index.ts';
import { requireState } from '../state/index.ts';
import { characterFrom } from './subjects.ts';

/** The options that a CHOOSE token offers an actor. It changes nothing. */
export async function choose(actor: unknown, token: unknown): Promise<{ options: ChooseOption[] }> {
  const [{ runQuery }] = await Promise.all([import('../catalog/query.ts'), packsLoaded()]);
  const selection = runQuery(requireState(characterFrom(actor)), String(token));
  if (typeof selection === 'string') throw new Refusal('OCF.Handout.Broken', { problem: selection });
  const { choose: _, ...result } = selection;
  return result;
}
