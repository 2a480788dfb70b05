import { printTerm, printTerms } from '../print.ts';
import type { List, Qualifier, Term } from '../tree.ts';
import { COMMON_QUALIFIERS, UNNEGATED, wordsOf } from '../words.ts';
import { holdsLimits, parseLimits, parsePrimitive, type Site } from './primitives.ts';
import { operands, type Span } from './span.ts';

/** The list that selects every candidate. */
export const everything = (): List => [[{ type: 'qualifier', name: 'ALL' }]];

/** Whether a term is ALL without brackets. */
export const isBareAll = (term?: Term) => term?.type === 'qualifier' && term.name === 'ALL' && !term.list;

function rankOf(head: Span): Qualifier['rank'] {
  const [written, compare] = /^RANKS?(<=|>=|<|>|=)/.exec(head.text) ?? [];
  if (!written) return undefined;
  const number = head.slice(written.length);
  const value =
    number.text === 'MAXRANK'
      ? number.text
      : /^\d{1,6}(\.\d{1,6})?$/.test(number.text)
        ? Number(number.text)
        : number.expected('a number of ranks');
  return { compare: compare === '=' ? '>=' : (compare as '<' | '<=' | '>' | '>='), value };
}

function parseTerm(site: Site, span: Span): Term {
  const negation = span.text.startsWith('!') ? span : undefined;
  const { head, inside } = span.slice(negation ? 1 : 0).bracketed();
  const rank = rankOf(head);
  const name = rank ? 'RANK' : head.text === 'ANY' ? 'ALL' : head.text;
  if (name === 'ALL' && site.kind === 'SPELL' && inside && holdsLimits(inside)) {
    negation?.fail('"!" does not stand before spell limits.');
    return { type: 'spellList', key: name, limits: parseLimits(inside) };
  }
  const isKnown = [...COMMON_QUALIFIERS, ...wordsOf(site.kind).qualifiers].includes(name);
  if (rank && !isKnown) head.fail(`${site.kind} has no ranks.`);
  if (!isKnown || (name === 'RANK' && !rank)) return parsePrimitive(site, head, inside, negation);

  if (site.inBrackets) head.expected('a name or TYPE=, since brackets hold no qualifier');
  if (site.isConstant && name !== 'ALL') head.fail(`${site.kind} has no qualifier but ALL.`);
  if (UNNEGATED.includes(name) || (name === 'ALL' && !inside))
    negation?.fail(`"!" does not stand before ${name}.`);
  const list =
    inside &&
    parseList(
      { ...site, kind: name === 'EQUIPMENT' ? name : site.kind, inBrackets: true },
      inside.split('|'),
    );
  return {
    type: 'qualifier',
    name,
    ...(negation && { negated: true }),
    ...(rank && { rank }),
    ...(list && { list }),
  };
}

/** Reads a list from its alternatives. */
export function parseList(site: Site, alternatives: Span[]): List {
  function parseAlternative(alternative: Span): Term[] {
    const spans = alternative.split(',');
    const read = (span: Span) => {
      const term = parseTerm(site, span);
      if (isBareAll(term) && spans.length + alternatives.length > 2)
        span.fail('ALL selects everything, so it stands alone or takes brackets.');
      if (term.type === 'name' && spans.length > 1)
        span.fail('"," is an intersection, which a name cannot be part of. Expected "|" between names.');
      return term;
    };
    return operands(spans, read, printTerm);
  }
  return operands(alternatives, parseAlternative, printTerms);
}
