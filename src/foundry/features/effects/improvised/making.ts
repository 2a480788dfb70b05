import * as v from 'valibot';
import { remembered, type Ruleset } from '../../../../engine/index.ts';
import { localize, Refusal } from '../../../core/base/index.ts';
import { gameOf, keep, type Base, type Defined } from '../../../core/homebrew/index.ts';
import { pictureShape } from '../../../core/statuses/index.ts';
import { improvise } from './definition.ts';
import { modifierShape } from './modifiers.ts';
import { targetsOf, type Target } from './targets.ts';
import { modifiersTyped } from './typed.ts';
import { describeModifier, requireEffects } from './words.ts';

/** The longest name that an improvised effect can have. */
export const MAX_NAME = 100;

const ideaShape = v.strictObject({
  name: v.pipe(
    v.string('must be text'),
    v.trim(),
    v.nonEmpty('must not be blank'),
    v.maxLength(MAX_NAME, `must be at most ${MAX_NAME} characters`),
  ),
  icon: v.optional(pictureShape),
  description: v.optional(v.pipe(v.string('must be text'), v.maxLength(5000))),
  changes: v.optional(v.pipe(v.array(modifierShape, 'must be a list'), v.maxLength(50)), []),
});

/** An improvised effect as a user or a macro describes it. */
export type Idea = v.InferInput<typeof ideaShape>;

const known = new WeakMap<Ruleset, Target[]>();

/** The values and rolls of a game that an improvised effect can change. */
export const targetsIn = ({ ruleset, text }: Base): Target[] =>
  remembered(known, ruleset, () => targetsOf(ruleset, text));

/**
 * The effects that typed text such as "+2 AC" may mean, the likeliest first. The last is always a plain
 * marker of that name.
 */
export function ideasTyped(typed: string, base: Base): Idea[] {
  const name = typed.trim().replaceAll(/\s+/g, ' ');
  return [
    ...modifiersTyped(name, targetsIn(base)).map((modifier) => ({ name, changes: [modifier] })),
    { name },
  ];
}

/** The homebrew for an idea, or for text as if it were typed in the palette. Throws what is wrong with it. */
export function defineIdea(given: unknown, base: Base): Defined {
  const parsed = v.safeParse(ideaShape, typeof given === 'string' ? ideasTyped(given, base)[0] : given, {
    abortEarly: true,
  });
  if (!parsed.success) {
    const [issue] = parsed.issues;
    throw new Refusal('OCF.Improvised.Malformed', {
      problem: `${v.getDotPath(issue) ?? 'effect'}: ${issue.message}`,
    });
  }
  const { changes, ...idea } = parsed.output;
  const targets = targetsIn(base);
  const effects = changes.flatMap((modifier) => requireEffects(modifier, targets));
  const description =
    idea.description ?? changes.map((modifier) => describeModifier(modifier, targets)).join(', ');
  return improvise(
    { ...idea, description, effects },
    { language: game.i18n.lang, heading: localize('OCF.Improvised.Type') },
  );
}

/** Saves an effect and its duration in the table's library. */
export const keepEffect = ({ ruleset }: Base, defined: Defined, duration?: unknown) =>
  keep({ game: gameOf(ruleset), ...defined, duration });
