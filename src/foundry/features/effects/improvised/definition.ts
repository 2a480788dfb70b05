import { HOMEBREW, qualify, type Effect, type Homebrew, type Rules } from '../../../../engine/index.ts';
import { asMessage } from '../../../../text/index.ts';
import { digestOf } from '../../../core/homebrew/definitions.ts';
import type { Defined } from '../../../core/homebrew/terms.ts';
import { plain } from '../../../core/ui/search.ts';

const TYPE = 'improvisedEffect';
const GROUP = 'improvised-effects';

/** The content type of improvised effects, which their homebrew declares. */
export const IMPROVISED = qualify(HOMEBREW, TYPE);

/** The rules that declare that type, and the group that lists it on a sheet. */
export const IMPROVISED_RULES: Rules = {
  contentTypes: { [TYPE]: { copies: { max: 0 } } },
  display: { groups: [{ id: GROUP, kind: 'content', members: { type: TYPE, from: 'applied' } }] },
};

/** An effect that was made up at the table. */
export interface Improvisation {
  name: string;
  icon?: string;
  description?: string;
  effects: Effect[];
}

/**
 * A name as the last part of an ID. That part is matched to an icon and a Foundry status, so "Prone" gets
 * those of prone.
 */
const slugOf = (name: string) =>
  plain(name)
    .match(/[a-z0-9]{1,20}/g)
    ?.slice(0, 4)
    .join('-') ?? 'effect';

/** The homebrew of an improvised effect. The same effect always has the same ID, whoever makes it up. */
export function improvise(
  { name, icon, description, effects }: Improvisation,
  { language, heading }: { language: string; heading: string },
): Defined {
  const id = `improvised.e${digestOf([name, icon || '', description || '', effects])}.${slugOf(name)}`;
  const texts = Object.entries({ name, icon, description }).flatMap(([key, text]) =>
    text ? [[`${id}.${key}`, asMessage(text)] as const] : [],
  );
  const definition: Homebrew = {
    defaultLanguage: language,
    rules: IMPROVISED_RULES,
    content: [
      {
        id,
        type: TYPE,
        ...(effects.length > 0 && { effects: effects.map((effect) => ({ ...effect, scope: 'applied' })) }),
      },
    ],
    i18n: {
      [language]: {
        ...Object.fromEntries(texts),
        [`types.${TYPE}.name`]: asMessage(heading),
        [`groups.${GROUP}.label`]: asMessage(heading),
      },
    },
  };
  return { item: qualify(HOMEBREW, id), definition };
}
