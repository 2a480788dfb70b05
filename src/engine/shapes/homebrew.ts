import * as v from 'valibot';
import { closed, dictionary, list, needs, withRules, type Shape } from './combinators.ts';
import { languageTag } from './common.ts';
import { contentItem, type ContentItem } from './content.ts';
import { messages, type Messages } from './pack.ts';
import { rules, type Rules } from './rules.ts';

/** A character's own content and rules. */
export interface Homebrew {
  defaultLanguage?: string;
  rules?: Rules;
  content?: ContentItem[];
  i18n?: Record<string, Messages>;
}

export const homebrew: Shape<Homebrew> = withRules(
  closed({
    defaultLanguage: v.optional(languageTag),
    rules: v.optional(withRules(rules, ({ settings }) => settings && 'cannot have `settings` in homebrew')),
    content: v.optional(
      list(withRules(contentItem, ({ id }) => !id && 'cannot override content in homebrew')),
    ),
    i18n: v.optional(dictionary(languageTag, messages)),
  }),
  needs('i18n', 'defaultLanguage'),
);
