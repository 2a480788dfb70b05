// Reads text such as "+2 AC", "speed = 0" or "advantage on attacks" as changes to what the game has.
import { holdsWordsOf, plain } from '../../../core/ui/search.ts';
import { effectsOf, type Modifier } from './modifiers.ts';
import type { Op, Target } from './targets.ts';

const MOST_READINGS = 4;

const AMOUNT = String.raw`[+\-−–]\s?(?:\d*d\d+|\d+d\b|\d+(?:\.\d+)?)`;
const LEADING = new RegExp(String.raw`^(${AMOUNT})\s*(?:(?:to|on)\s+)?(.+)$`);
const TRAILING = new RegExp(String.raw`^(.+?)\s*(${AMOUNT})$`);

interface Reading {
  about: string;
  op: Op;
  value?: string;
}

/** "+1d" is a die for a pool. */
const bonus = (about: string, amount: string): Reading =>
  amount.endsWith('d')
    ? { about, op: 'dice', value: amount.slice(0, -1) }
    : { about, op: 'add', value: amount };

function read(text: string): Reading | undefined {
  const [, amount, after] = LEADING.exec(text) ?? [];
  if (amount && after) return bonus(after, amount);
  const [, name, value] = /^([^=]+?)\s*=\s*(.+)$/.exec(text) ?? [];
  if (name && value) return { about: name, op: 'set', value };
  const [, before, trailing] = TRAILING.exec(text) ?? [];
  if (before && trailing) return bonus(before, trailing);
  const [, against, rolls] = /^(dis)?adv(?:antage)?\s+(?:(?:to|on)\s+)?(.+)$/.exec(text) ?? [];
  return rolls ? { about: rolls, op: against ? 'disadvantage' : 'advantage' } : undefined;
}

/** How well some words name a target: the lower the better, and nothing if they do not. */
function distance(about: string, { label, aliases, isPool }: Target): number | undefined {
  const names = [label, ...aliases].map(plain);
  const forms = [about, about.replace(/\s+rolls?$/, ''), about.replace(/s$/, '')];
  const startsWord = (form: string) =>
    names.some((name) => ` ${name.replaceAll(/[.-]/g, ' ')}`.includes(` ${form.split(' ')[0]}`));
  const handicap = isPool ? 2 : 0;
  if (forms.some((form) => names.includes(form))) return handicap;
  return forms.some((form) => startsWord(form) && holdsWordsOf(form)(names.join(' ')))
    ? 1 + handicap
    : undefined;
}

/**
 * The changes that some text may mean, the likeliest first. If it names a target exactly, partial matches are
 * left out.
 */
export function modifiersTyped(text: string, targets: readonly Target[]): Modifier[] {
  const reading = read(plain(text).trim());
  if (!reading) return [];
  const { about, op, value } = reading;
  const found = targets.flatMap((target) => {
    const modifier = { [target.kind]: target.id, op, ...(value !== undefined && { value }) };
    const away = distance(about, target);
    return away !== undefined && Array.isArray(effectsOf(modifier, [target])) ? { modifier, away } : [];
  });
  const isExact = targets.some((target) => distance(about, target) === 0);
  return found
    .filter(({ away }) => !isExact || away === 0)
    .sort((a, b) => a.away - b.away)
    .slice(0, MOST_READINGS)
    .map(({ modifier }) => modifier);
}
