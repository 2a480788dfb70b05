import { actorAt, localize } from '../../core/base/index.ts';
import { stateOf } from '../../core/state/index.ts';
import { dataAround, listenForClicks, type Clicks } from '../../core/ui/clicks.ts';
import { drawParts } from '../../core/ui/parts.ts';
import { loadTemplates } from '../../core/ui/templates.ts';
import { answererFor, existing } from '../../core/writer/index.ts';
import { answerHandoff } from '../actions/index.ts';
import {
  askLabel,
  isFromOwner,
  isVouchedFor,
  messageAt,
  nameIn,
  openAsks,
  recordOf,
} from '../cards/index.ts';
import { offerLines, putOff } from './offer-lines.ts';
import { rememberInTray } from './remembered.ts';
import { dismissOffer, putOffForTurn, takeOffer } from './taking.ts';

/** What the tray follows. It drops those that have nothing open. */
export interface Followed {
  actors: Set<Actor>;
  cards: Set<ChatMessage>;
}

const isMine = (actor?: Actor): actor is Actor.Stored =>
  actor !== undefined &&
  actorAt(actor.uuid) === actor &&
  answererFor(actor)?.id === game.user.id &&
  stateOf(actor).ok;

function handoffLines(cards: Set<ChatMessage>) {
  return [...cards].flatMap((card) => {
    const record = recordOf(card);
    const asks = messageAt(card.id) && isFromOwner(card) ? openAsks(card) : [];
    if (!record || asks.length === 0) {
      cards.delete(card);
      return [];
    }
    return asks.flatMap((ask) => {
      if (!isMine(actorAt(ask.actor))) return [];
      const label = askLabel(card, record, ask);
      const isChecked = isVouchedFor(card) && !ask.needsGM;
      return {
        card: card.id,
        asked: ask.actor,
        name: nameIn(record, ask.actor),
        label: isChecked ? label : localize('OCF.Offers.Unchecked', { label }),
      };
    });
  });
}

const offerAt = (button: HTMLElement) =>
  [existing(dataAround(button, 'actor')), dataAround(button, 'offer')] as const;

const CLICKS: Clicks<Followed> = {
  take: (_followed, button, { shiftKey }) => takeOffer(...offerAt(button), shiftKey),
  dismiss: (_followed, button) => dismissOffer(...offerAt(button)),
  putAside(followed, button) {
    const [actor, id] = offerAt(button);
    const action = button.dataset.turnAction;
    if (action) return putOffForTurn({ actor: actor.uuid, action });
    putOff(actor, id);
    return drawTray(followed);
  },
  answer(_followed, button, { shiftKey }) {
    const card = game.messages.get(dataAround(button, 'card'));
    return card && answerHandoff(card, dataAround(button, 'asked'), shiftKey);
  },
};

let tray: HTMLElement | undefined;

/** Shows what the rules and other characters ask of the characters that this user answers for. */
export async function drawTray(followed: Followed): Promise<void> {
  await loadTemplates(['offers/tray']);
  const lines = [...handoffLines(followed.cards), ...offerLines(followed.actors)];
  void rememberInTray([...followed.actors].map(({ uuid }) => uuid));
  if (!tray && lines.length === 0) return;
  if (!tray) {
    tray = document.body.appendChild(
      Object.assign(document.createElement('div'), { className: 'ocf ocf-tray' }),
    );
    listenForClicks(tray, followed, CLICKS);
  }
  drawParts(tray, { id: 'tray', template: 'offers/tray', context: { lines } });
}
