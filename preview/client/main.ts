import './styles/index.css';
import { startCanvas } from './canvas/canvas.ts';
import { join, socket } from './core/connection.ts';
import { game } from './core/globals.ts';
import { Hooks } from './core/hooks.ts';
import { required } from './core/html.ts';
import { listenForKeys } from './core/keybindings.ts';
import { listenForTooltips } from './core/tooltip.ts';
import { configure } from './start/config.ts';
import { registerCoreKeys, registerCoreSettings } from './start/core-settings.ts';
import { bufferEvents, loadWorld, prepareGame } from './start/game.ts';
import { loadLanguages, loadModules } from './start/modules.ts';
import { exposeGlobals } from './start/namespace.ts';
import { seedWorld } from './start/seed.ts';
import { drawPlayers, startUi } from './start/ui.ts';

/** Starts the page in Foundry's order, with its hooks. */
async function start(): Promise<void> {
  configure();
  exposeGlobals();
  const releaseEvents = bufferEvents();
  const welcome = await join();
  prepareGame(welcome);
  registerCoreSettings();
  registerCoreKeys();
  await loadModules(welcome.modules);
  Hooks.callAll('init');
  await loadLanguages(welcome.modules);
  Hooks.callAll('i18nInit');
  loadWorld(welcome);
  Hooks.callAll('setup');
  await startUi();
  // Foundry's canvas waits for fonts and pictures, so the chat is drawn while no scene is viewed yet.
  await document.fonts.ready;
  startCanvas();
  listenForKeys();
  listenForTooltips();
  releaseEvents();
  await drawPlayers();
  required('#loading').remove();
  game.ready = true;
  Hooks.callAll('ready');
  if (!welcome.seed) return;
  await seedWorld(welcome.seed);
  socket.emit('seeded');
}

start().catch((error: unknown) => {
  const page = window.top?.document ?? document;
  required('#loading', page).textContent =
    `The table could not start. ${error instanceof Error ? error.message : ''}`;
  throw error;
});
