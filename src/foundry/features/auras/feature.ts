import { logFailure, onceSoon, worldCharacters } from '../../core/base/index.ts';
import { onConventionsChanged } from '../../core/conventions/index.ts';
import { onPacksChanged, packsArrived } from '../../core/registry/index.ts';
import { watchWorld } from '../../core/state/index.ts';
import { forgetHolders, isInAura, likenessOf, mayProject } from './holders.ts';
import { noteMove, noteScene, scenesInPlay } from './scenes.ts';
import { allowedAuras } from './setting.ts';

const CHANGED_DOCUMENTS = [
  'Actor',
  'Item',
  'ActiveEffect',
  'Scene',
  'Combat',
  'Combatant',
  'Setting',
] as const;

let following: Promise<(moved?: readonly TokenDocument[]) => Promise<void>> | undefined;
/** The tokens that have moved since auras were last followed, as long as nothing else has happened. */
let moved: TokenDocument[] | undefined;

function hasAuras(): boolean {
  const actors = scenesInPlay().flatMap(({ tokens }) =>
    tokens.contents.flatMap((token) => likenessOf(token) ?? []),
  );
  return actors.some((actor) => isInAura(actor) || mayProject(actor)) || worldCharacters().some(isInAura);
}

/** The code for auras is loaded once a world has one. */
async function load() {
  const { startFollowing, followAuras } = await import('./following.ts');
  startFollowing();
  return followAuras;
}

async function follow(): Promise<void> {
  await packsArrived();
  const since = following ? moved : undefined;
  moved = [];
  if (!following && hasAuras()) following = load();
  await (
    await following
  )?.(since);
}

const followSoon = onceSoon(
  () => void follow().catch((error: unknown) => logFailure('Auras were not updated', error)),
  setTimeout,
);

function onChange(): void {
  moved = undefined;
  followSoon();
}

/** What a move within a scene writes. */
const MOVEMENT = /^(_.*|x|y|rotation)$/;

function onUpdate(token: TokenDocument, changed: object): void {
  const isMove = token.parent === canvas.scene && Object.keys(changed).every((key) => MOVEMENT.test(key));
  if (!isMove) return onChange();
  moved?.push(token);
  followSoon();
}

function onToken(token: TokenDocument, hasMoved: boolean, userId: string): void {
  if (token.parent) noteScene(token.parent);
  if (hasMoved) noteMove(token, userId);
}

/** Registers where the GM's answers are kept. */
export const init = allowedAuras.register;

/** Follows all that can put a token into an aura or take it out, and catches up on what happened meanwhile. */
export function ready(): void {
  Hooks.on('createToken', (token, _options, userId) => onToken(token, true, userId));
  Hooks.on('updateToken', (token, changed, _options, userId) =>
    onToken(token, 'x' in changed || 'y' in changed, userId),
  );
  Hooks.on('deleteToken', (token, _options, userId) => onToken(token, false, userId));
  Hooks.on('updateScene', (scene, changed) => noteScene(scene, changed.active === true));
  for (const name of CHANGED_DOCUMENTS) {
    for (const action of ['create', 'update', 'delete'] as const) Hooks.on(`${action}${name}`, onChange);
  }
  for (const hook of ['createToken', 'deleteToken', 'canvasReady'] as const) Hooks.on(hook, onChange);
  Hooks.on('updateToken', onUpdate);
  Hooks.on('userConnected', onChange);
  onPacksChanged(forgetHolders);
  for (const listenTo of [onPacksChanged, onConventionsChanged, watchWorld]) listenTo(onChange);
  if (game.scenes.active) noteScene(game.scenes.active);
  onChange();
}
