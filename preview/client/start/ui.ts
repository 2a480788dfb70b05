import { USERS } from '../../shared/index.ts';
import { closeMenu } from '../applications/context-menu.ts';
import { DocumentSheetConfig } from '../applications/sheet-registry.ts';
import { renderTemplate } from '../applications/templates.ts';
import { socket } from '../core/connection.ts';
import { game, ui } from '../core/globals.ts';
import { required } from '../core/html.ts';
import { notifications } from '../core/notifications.ts';
import { strict } from '../core/strict.ts';
import { JournalEntry } from '../documents/actor.ts';
import { ChatLog } from '../sidebar/chat-log.ts';
import { CombatTracker } from '../sidebar/combat-tracker.ts';
import { ActorDirectory, JournalDirectory } from '../sidebar/directories.ts';
import { hotbar, startHotbar } from '../sidebar/hotbar.ts';
import { JournalEntrySheet } from '../sidebar/journal-sheet.ts';
import { Settings } from '../sidebar/settings-tab.ts';
import { createSidebar } from '../sidebar/sidebar.ts';

function members() {
  const tabs = {
    chat: new ChatLog(),
    combat: new CombatTracker(),
    actors: new ActorDirectory(),
    journal: new JournalDirectory(),
    settings: new Settings(),
  };
  return {
    ...tabs,
    notifications,
    hotbar,
    context: strict('ui.context', { close: closeMenu }),
    sidebar: createSidebar(Object.values(tabs)),
  };
}

/** Foundry's `ui`. */
export type Ui = ReturnType<typeof members>;

/** Lists the users, each as a link that joins as them. */
export async function drawPlayers(): Promise<void> {
  const users = Object.entries(USERS).map(([key, { _id }]) => ({ key, user: game.users.get(_id) }));
  required('#players').innerHTML = await renderTemplate('templates/players.hbs', { users });
}

const HINTS_CLOSED = 'preview.hintsClosed';

/** Shows the hints until they are closed in this browser. */
function startHints(): void {
  const hints = required('#hint');
  required('#hint button').addEventListener('click', () => {
    localStorage.setItem(HINTS_CLOSED, 'true');
    hints.remove();
  });
  if (localStorage.getItem(HINTS_CLOSED)) hints.remove();
}

/** Draws the sidebar and the list of users. */
export async function startUi(): Promise<void> {
  Object.assign(ui, members());
  DocumentSheetConfig.registerSheet(JournalEntry, 'core', JournalEntrySheet);
  await ui.sidebar.render();
  ui.chat.activate();
  await startHotbar();
  startHints();
  socket.on('presence', () => void drawPlayers());
  socket.on('disconnect', () =>
    notifications.error('The connection to the server is lost.', { permanent: true }),
  );
}
