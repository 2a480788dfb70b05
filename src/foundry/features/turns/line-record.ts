import * as v from 'valibot';
import { flagIn } from '../../core/base/index.ts';

/** The message flag that holds what a change of turn did. */
export const LINE_FLAG = 'turn';

const partShape = v.object({
  text: v.string(),
  /** What a user must be allowed to see of the character in order to read this part. */
  needs: v.picklist(['conditions', 'values', 'sheet', 'gm']),
  /** The IDs of the players who were allowed that at the time. */
  players: v.array(v.string()),
});

const lineShape = v.object({
  characters: v.array(v.object({ actor: v.string(), name: v.string(), parts: v.array(partShape) })),
});

export type Part = v.InferOutput<typeof partShape>;
export type Line = v.InferOutput<typeof lineShape>;

/** The line that a message holds. One from a player's message is not believed. */
export function lineOf(message: ChatMessage): Line | undefined {
  const parsed = v.safeParse(
    v.pipe(v.string(), v.parseJson(), lineShape),
    flagIn(message._source, LINE_FLAG),
  );
  return parsed.success && message.author?.isGM ? parsed.output : undefined;
}
