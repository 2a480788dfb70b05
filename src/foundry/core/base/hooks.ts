// The hooks that other modules may use. docs/macros.md describes them. Each fires on the client that asks.
import { Refusal } from './words.ts';

/** Content that is put on some characters. */
export interface ApplicationEvent {
  source?: Actor;
  targets: Actor[];
  item: string;
  state?: object;
  duration?: object;
}

/** Content that is taken off some characters. */
export interface RemovalEvent {
  targets: Actor[];
  item: string;
  /** It ended by itself, which no hook can cancel. */
  expired?: boolean;
}

/** A card's changes for some characters. `message` is absent before changes that are applied as the card is posted. */
export interface CardEvent {
  message?: ChatMessage;
  source?: Actor;
  action: string;
  shares: { actor: Actor; changes: object[] }[];
}

function unlessCancelled(isAllowed: boolean): void {
  if (!isAllowed) throw new Refusal('OCF.Hooks.Cancelled');
}

/** Throws a `Refusal` if a module cancels an application. */
export const checkApplication = (event: ApplicationEvent) =>
  unlessCancelled(Hooks.call('ocf-sheets.preApply', event));

/** Throws a `Refusal` if a module cancels a removal. */
export const checkRemoval = (event: RemovalEvent) =>
  unlessCancelled(Hooks.call('ocf-sheets.preRemove', event));

/** Throws a `Refusal` if a module cancels a card's changes. */
export const checkCard = (event: CardEvent) => unlessCancelled(Hooks.call('ocf-sheets.preApplyCard', event));

export const announceApplication = (event: ApplicationEvent) => void Hooks.callAll('ocf-sheets.apply', event);
export const announceRemoval = (event: RemovalEvent) => void Hooks.callAll('ocf-sheets.remove', event);
export const announceCard = (event: CardEvent) => void Hooks.callAll('ocf-sheets.applyCard', event);
