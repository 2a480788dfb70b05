// Writes the line in chat that says what a change of turn did.
import { getOwn, type Literal, type Ruleset } from '../../../engine/index.ts';
import { formatNumber } from '../../../text/index.ts';
import { localize, MODULE_ID } from '../../core/base/index.ts';
import { FORMAT, type Contributions } from '../../core/mapping/index.ts';
import { nameFor, sightOf } from '../../core/secrecy/index.ts';
import { requireState, type CharacterState } from '../../core/state/index.ts';
import type { Draft } from '../../core/writer/index.ts';
import type { Fighter } from './fighter.ts';
import { LINE_FLAG, type Line, type Part } from './line-record.ts';
import { newsBetween, type News } from './news.ts';

type Worded = Pick<Part, 'text' | 'needs'>;

const say = (key: string, words: Record<string, string>) => localize(`OCF.Turns.${key}`, words);

function valueText(value: Literal, nameOf: (one: string) => string): string {
  const one = (it: string | number | boolean) =>
    typeof it === 'boolean'
      ? localize(it ? 'OCF.Changes.Yes' : 'OCF.Changes.No')
      : typeof it === 'string'
        ? nameOf(it)
        : it;
  return [value].flat().map(one).join(', ') || localize('OCF.Turns.Nothing');
}

function stateDeclarationOf(definitions: Ruleset, id: string, key: string) {
  const item = getOwn(definitions.content, id);
  if (!item) return {};
  const declared = getOwn(item.state, key) ?? getOwn(getOwn(definitions.contentTypes, item.type)?.state, key);
  const hints = getOwn(getOwn(definitions.rules.display.types, item.type)?.state, key);
  return { initial: declared?.default, hidden: hints?.hidden };
}

/** One difference in words. Undefined for a value or state key that the pack hides from the sheet. */
function worded(
  news: News,
  { text, definitions, file }: CharacterState,
  after: Contributions,
): Worded | undefined {
  if (news.kind === 'value') {
    const { field, before, after: value } = news;
    if (getOwn(definitions.rules.display.fields, field)?.hidden) return undefined;
    const change =
      typeof before === 'number' && typeof value === 'number'
        ? formatNumber(Number((value - before).toFixed(6)), 'signed', 'decimal')
        : `→ ${valueText(value, (one) => text.fieldValue(field, one))}`;
    return { text: `${text.field(field)} ${change}`, needs: 'values' };
  }
  const name = text.content(news.item);
  const isApplied = after.has(news.entry) || file.applied?.some(({ id }) => id === news.entry);
  if (news.kind !== 'state')
    return {
      text: say(news.kind === 'gained' ? 'Gained' : 'Ended', { name }),
      needs: isApplied ? 'conditions' : 'sheet',
    };
  const key = text.stateKey(news.item, news.key);
  if (key === undefined || stateDeclarationOf(definitions, news.item, news.key).hidden) return undefined;
  return {
    text: `${name}: ${key} → ${valueText(news.after, String)}`,
    needs: isApplied ? 'values' : 'sheet',
  };
}

function partsOf({ actor, token, rolls, problems }: Fighter, draft: Draft): Worded[] {
  const state = requireState(actor);
  const file = draft.file(actor);
  const after = draft.contributions(actor);
  const defaults = {
    value: (field: string) => {
      const { base, value } = getOwn(state.sheet.values, field) ?? {};
      return base ?? value;
    },
    state: (item: string, key: string) => stateDeclarationOf(state.definitions, item, key).initial,
  };
  const news = file === state.file ? [] : newsBetween(state.file, file, defaults);
  const lists = [
    ...state.stored.applied.map(({ id, contributions }) => [id, contributions] as const),
    ...after,
  ];
  const secret = new Set(lists.flatMap(([id, list]) => (list.some(({ hidden }) => hidden) ? id : [])));
  // While a character has a hidden effect, only the GM is told of its numbers: a loss each turn would give
  // the effect away.
  const isSecret = (one?: News) => (one && 'entry' in one ? secret.has(one.entry) : secret.size > 0);
  const kept = (part: Worded, one?: News): Worded => (isSecret(one) ? { ...part, needs: 'gm' } : part);
  // A fallen foe that still burns would otherwise have a line in every round.
  const isIdle = news.length === 0 && actor.statuses.has(CONFIG.specialStatusEffects.DEFEATED);
  return [
    ...(isIdle ? [] : rolls).map((total) =>
      kept({ text: say('Rolled', { total: String(total) }), needs: 'values' }),
    ),
    ...news.flatMap((one) => {
      const part = worded(one, state, after);
      return part ? kept(part, one) : [];
    }),
    ...[...new Set(problems)].map((text): Worded => ({ text, needs: 'gm' })),
  ].map((part) => (token?.hidden && !actor.hasPlayerOwner ? { ...part, needs: 'gm' } : part));
}

/** Adds the line to a draft, for those who may know any of it. If nothing happened there is none. */
export function draftReport(draft: Draft, fighters: readonly Fighter[], title: string): void {
  const { players, contents: users } = game.users;
  const characters: Line['characters'] = fighters.flatMap((fighter) => {
    const { actor, token } = fighter;
    const parts = partsOf(fighter, draft).map((part) => {
      const { needs } = part;
      const told = needs === 'gm' ? [] : players.filter((player) => sightOf(actor, token, player)[needs]);
      return { ...part, players: told.map(({ id }) => id) };
    });
    return parts.length > 0 ? { actor: actor.uuid, name: nameFor(actor, token), parts } : [];
  });
  if (characters.length === 0) return;
  const told = new Set(characters.flatMap(({ parts }) => parts.flatMap((part) => part.players)));
  const recipients = users.filter(({ id, isGM }) => isGM || told.has(id)).map(({ id }) => id);
  const message = {
    author: game.user.id,
    speaker: { alias: title },
    whisper: recipients.length < users.length ? recipients : [],
    // Each client draws the line for its own user.
    content: `<div class="ocf ocf-turn-line">${foundry.utils.escapeHTML(localize('OCF.Turns.Passed'))}</div>`,
    flags: { [MODULE_ID]: { [LINE_FLAG]: JSON.stringify({ format: FORMAT, characters }) } },
  };
  draft.also({ action: 'create', documentName: 'ChatMessage', data: [message] });
}
