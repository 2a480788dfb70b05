// A card has one row for each character that it asks or changes: their answer, their changes, and the receipt.
import type { RollEntry } from '../../../../engine/index.ts';
import { actorAt } from '../../../core/base/index.ts';
import { conventionsOf } from '../../../core/conventions/index.ts';
import { amountParts } from '../amounts.ts';
import { replyCard } from '../carrying-on.ts';
import { othersIn } from '../engine-run.ts';
import { roleName } from '../plain-words.ts';
import { asksOf, isFromOwner, isReadable, replyTo, type Run } from '../record.ts';
import { isKnownPart } from '../secrets.ts';
import { askedWords } from './ask-words.ts';
import { namesIn, portraitOf } from './names.ts';
import { logOf, openCard, resultBadge, type OpenCard } from './open-card.ts';
import { cautionFor, shareView } from './shares.ts';
import { badgeOf, toneOf } from './tone.ts';

/** What one character was asked, and what they have answered. */
interface Reply {
  uuid: string;
  run?: Run;
  card?: ChatMessage.Stored;
  result?: string;
  isRuled?: boolean;
}

/** The replies in a card's log, then those that have come while it waits. */
function repliesOn(card: OpenCard): Reply[] {
  const { record, message } = card;
  const logged = record.log
    .filter((entry) => entry.kind === 'handoff')
    .flatMap(({ step, participant: { id }, outcome }, at) => {
      const uuid = record.cast.find((member) => member.id === id)?.uuid;
      if (uuid === undefined) return [];
      const found = replyCard(record, record.replies[at]);
      const reply = found?.record.source === uuid ? found : undefined;
      return {
        uuid,
        run: reply?.record.run,
        card: reply?.message,
        result: outcome.result,
        isRuled: card.isRuled(step, id),
      };
    });
  const fresh = asksOf(record).flatMap((ask) => {
    const reply = replyCard(record, replyTo(message, ask)?.id);
    // Until the run goes on, a reply that was whispered is only known to have come.
    const result = reply && isReadable(reply.message) ? reply.record.outcome?.result : undefined;
    return reply ? { uuid: ask.actor, run: ask.run, card: reply.message, result } : [];
  });
  return [...logged, ...fresh].filter(({ uuid }) => isKnownPart(uuid));
}

function answerView(card: OpenCard, { run, card: message, result, isRuled }: Reply, isNamed: boolean) {
  const reply = message && isReadable(message) ? openCard(message) : undefined;
  const rolls = reply?.record.log.filter((entry): entry is RollEntry => 'items' in entry) ?? [];
  const badge = (id: string) =>
    run ? resultBadge(card, run.action.id, id, isRuled) : badgeOf(id, toneOf(id), isRuled);
  const log = reply ? logOf(reply, { folds: false }) : [];
  return {
    label: isNamed && run ? card.text.action(run.action.id) : undefined,
    badge: result === undefined ? undefined : badge(result),
    total: rolls.at(-1)?.total.toString(),
    // A single roll needs no heading, as the row already shows its total and result.
    log: log.map((line) => ({ ...line, isHeadless: log.length === 1 && 'total' in line })),
  };
}

/** The rows of a card, in the order of its cast but with the one who acts last, and the line that says what was asked. */
export function rowsOf(card: OpenCard) {
  const { record, message, text, source } = card;
  const shares = record.shares.map((share, at) => shareView(card, share, at));
  const nameOf = namesIn(
    record,
    shares.flatMap((share) => share?.applied.map(({ actor }) => actor) ?? []),
  );
  const replies = repliesOn(card);
  const open = asksOf(record).filter((ask) => actorAt(ask.actor) && !replyTo(message, ask));
  const asks = open.filter(({ actor }) => isKnownPart(actor));
  const health = conventionsOf(card.ruleset).health?.field;
  const targets = othersIn(record.run);

  function hasAmount(at: number): boolean {
    const { actor, changes = [] } = record.shares[at] ?? {};
    const [part] = amountParts(changes, health);
    // What an action costs its actor is not an amount to halve.
    return part !== undefined && (actor !== record.source || part.field === health);
  }

  function rowFor(uuid: string) {
    const at = record.shares.findIndex(({ actor }) => actor === uuid);
    const own = replies.filter((reply) => reply.uuid === uuid);
    const ask = asks.find(({ actor }) => actor === uuid);
    if (!shares[at] && own.length === 0 && !ask) return [];
    const answers = own.map((reply) => answerView(card, reply, own.length > 1 || ask !== undefined));
    return {
      ...shares[at],
      key: uuid,
      uuid,
      name: nameOf(uuid),
      portrait: portraitOf(uuid),
      answers,
      log: answers.flatMap(({ log }) => log),
      isAsked: ask !== undefined,
      mayAnswer: ask && isFromOwner(message) && actorAt(uuid)?.isOwner,
      caution: shares[at]?.caution ?? cautionFor(card, ask?.needsGM),
      mayRule: (card.mayRule && hasAmount(at)) || (card.mayRunAgain && targets.includes(uuid)),
    };
  }

  const others = new Set([...targets, ...record.shares.flatMap(({ actor }) => actor ?? [])]);
  others.delete(record.source);
  const unaimed = record.shares.flatMap(({ actor, role = '' }, at) => {
    const share = actor === undefined && shares[at];
    if (!share) return [];
    return {
      ...share,
      key: share.share,
      name: role.includes(':') ? text.link(role) : roleName(text, record.run.action.id, role),
      applied: share.applied.map((receipt) => ({ ...receipt, name: nameOf(receipt.actor) })),
      mayRule: card.mayRule && hasAmount(at),
    };
  });
  const named = [...others].flatMap(rowFor);
  const own = rowFor(record.source);
  const runs = asks.length > 0 ? asks.map(({ run }) => run) : replies.flatMap(({ run }) => run ?? []);
  const asked = [...new Set(runs.map((run) => askedWords(card, record, run)))];
  const drawn = [named, own].flat().map(({ uuid }) => uuid);
  return {
    rows: [named, unaimed, own].flat(),
    asked: asked.length <= 2 ? asked.join(' · ') : '',
    /** Those who take part and have no row, such as a target that was missed. */
    targets: targets
      .filter((uuid) => isKnownPart(uuid) && !drawn.includes(uuid))
      .map((uuid) => ({ uuid, name: nameOf(uuid) })),
    waitsFor: asks.map(({ actor }) => nameOf(actor)),
    isAnswered: open.length === 0,
    mayCancel: record.revises ? game.user.isGM : source?.isOwner,
  };
}
