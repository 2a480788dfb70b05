import { PREFIX } from '../parse/token.ts';
import { attempting } from '../tree.ts';
import { COMMON_QUALIFIERS, wordsOf } from '../words.ts';
import type { OcfCatalog } from './catalog.ts';
import type { OcfKind } from './kind.ts';
import { fold } from './vocabulary.ts';

const MAX_COMPLETIONS = 30;

function valuesAfter(key: string, kind: OcfKind): string[] {
  if (/^!?TYPE$/i.test(key)) {
    const more = kind.property('type');
    return kind.entities.flatMap((entity) => [...entity.types, ...(more?.(entity).map(String) ?? [])]);
  }
  const field = kind.formulaFor(key) === undefined ? kind.property(key) : undefined;
  return field && kind.itemFieldFor(key)
    ? kind.entities.flatMap((entity) => field(entity).map((value) => String(value).replace(/.*[.:]/, '')))
    : [];
}

function wordsAt(subtoken: string, kind: OcfKind, inBrackets: boolean): string[] {
  const { qualifiers, flags } = wordsOf(subtoken);
  const open = inBrackets
    ? []
    : [...COMMON_QUALIFIERS, '!PC', ...qualifiers.map((name) => (name === 'RANK' ? 'RANK>=' : name))];
  return [
    ...open,
    'TYPE=',
    '!TYPE=',
    ...flags,
    ...kind.words.map((key) => `${key.toUpperCase()}=`),
    ...kind.entities.map(({ key }) => key),
  ];
}

/** Ways to go on with a token that is being typed: each is the whole text, with its last word completed. */
export function completionsOf(catalog: OcfCatalog, text: string): string[] {
  if (!text.startsWith(PREFIX)) return PREFIX.startsWith(text.toUpperCase()) ? [PREFIX] : [];
  const [subtoken = '', ...rest] = text
    .slice(PREFIX.length)
    .replace(/^NUMCHOICES=[^|]*\|/, '')
    .split('|');
  const term = rest.length === 0 ? subtoken : (text.split(/[|,[]/).at(-1) ?? '');
  const [, key, value] = /^(!?\w+)=(?:.*\.)?([^.]*)$/.exec(term) ?? [];
  const kind = rest.length === 0 ? undefined : attempting(() => catalog.kind(subtoken.toUpperCase()));
  if (kind && 'errors' in kind) return [];
  const inBrackets = text.split('[').length > text.split(']').length;
  const words = !kind
    ? catalog.subjects.subtokens.map((name) => `${name}|`)
    : key
      ? valuesAfter(key, kind)
      : wordsAt(subtoken.toUpperCase(), kind, inBrackets);
  const typed = kind && value !== undefined ? value : term;
  const fitting = [...new Set(words)].filter((word) => word !== typed && fold(word).startsWith(fold(typed)));
  return fitting.slice(0, MAX_COMPLETIONS).map((word) => text.slice(0, text.length - typed.length) + word);
}
