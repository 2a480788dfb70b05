import { actorAt, MODULE_ID, owns } from '../base/index.ts';
import { listen, tellOthers } from './channel.ts';
import { claimsOf, doneIn, noteOperations } from './notes.ts';
import { write } from './operations.ts';
import { reasonOf, type Batch } from './outcomes.ts';
import { Tab } from './protocol/tab.ts';
import { TIMES, type Surroundings } from './protocol/terms.ts';

/**
 * The `localStorage` key where a closing page leaves its tab ID if it still has a claim. The next page in this browser
 * then knows that the claim is over, and need not wait for it.
 */
const CLOSED_TAB = `${MODULE_ID}.closedTab`;
/** How long an older tab has to show that it is still open. */
const ANSWER_MS = 1500;

let current: { id: string; tab: Tab<Batch> } | undefined;
let markOpen: () => void;
const opened = new Promise<void>((resolve) => (markOpen = resolve));

let work: Promise<typeof import('./work.ts')> | undefined;

/** Loads the code that drafts changes, on first use. All callers wait on one promise, so they go on in order. */
export const loadWork = () =>
  (work ??= import('./work.ts').catch((error: unknown) => {
    work = undefined;
    throw error;
  }));

function surroundings(tab: string): Surroundings<Batch> {
  return {
    me: { user: game.user.id, tab },
    now: () => Date.now(),
    isGM: (user) => game.users.get(user)?.isGM === true,
    connectedGMs: () =>
      game.users
        .filter(({ isGM, active }) => isGM && active)
        .sort((one, other) => Number(other.isActiveGM) - Number(one.isActiveGM))
        .map(({ id }) => id),
    owns(id, uuid) {
      const user = game.users.get(id);
      const actor = actorAt(uuid);
      return user !== undefined && actor !== undefined && owns(user, actor);
    },
    hasPlayerOwner: (uuid) => actorAt(uuid)?.hasPlayerOwner === true,
    send: tellOthers,
    // The note goes last: if the server stops partway, nothing says that the request was made.
    write: (note, batch = [], then) =>
      void write([...batch, ...noteOperations(note)]).then(then, (error: unknown) =>
        then({ status: 'refused', reason: reasonOf(error) }),
      ),
    admit(request, then) {
      const withdrawn = new AbortController();
      loadWork()
        .then(({ admit }) => admit(request, withdrawn.signal))
        .then(then, (error: unknown) => then({ reason: reasonOf(error) }));
      return () => withdrawn.abort();
    },
  };
}

function open(closedBefore: string | null | undefined): void {
  // IDs sort by age, and are safe as keys of a flag.
  const id = Date.now().toString(36) + foundry.utils.randomID(8);
  const tab = new Tab(surroundings(id));
  for (const user of game.users) {
    tab.onClaims(user.id, claimsOf(user));
    if (!user.active && !user.isSelf) tab.onGone(user.id);
  }
  if (closedBefore) tab.onGone(game.user.id, closedBefore);
  current = { id, tab };
  tab.open();
  markOpen();
}

/** Starts this tab's part in the writer's protocol, and tells it of all that happens from then on. */
export function joinTable(): void {
  open(localStorage.getItem(CLOSED_TAB));
  listen((user, message) => current?.tab.onMessage(user, message));
  setInterval(() => current?.tab.tick(), TIMES.tick);
  Hooks.on('updateUser', (user, update) => {
    if (!user.id) return;
    const done = doneIn(update);
    if (done) current?.tab.onDone(user.id, done);
    current?.tab.onClaims(user.id, claimsOf(user));
  });
  Hooks.on('userConnected', (user, connected) => {
    if (!connected && !user.isSelf && user.id) current?.tab.onGone(user.id);
  });
  game.socket.on('disconnect', () => current?.tab.close());
  game.socket.on('connect', () => open(current?.id));
  window.addEventListener('pagehide', () => {
    current?.tab.close();
    const left = [...claimsOf(game.user).values()].find(({ tab }) => tab === current?.id);
    if (left) localStorage.setItem(CLOSED_TAB, left.tab);
  });
}

/** This tab's part in the protocol, once the world is ready. */
export async function thisTab(): Promise<Tab<Batch>> {
  await opened;
  if (!current) throw new Error('The tab was not opened.');
  return current.tab;
}

/** Whether this is the oldest of its user's tabs that still answer. Only that one does automatic work for the user. */
export async function isOldestTab(): Promise<boolean> {
  const tab = await thisTab();
  const older = () => [...tab.siblings].filter(([id]) => current && id < current.id);
  if (older().length === 0) return true;
  const calledAt = Date.now();
  tab.callSiblings();
  await new Promise((resolve) => setTimeout(resolve, ANSWER_MS));
  return older().every(([, heardAt]) => heardAt < calledAt);
}
