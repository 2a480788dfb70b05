import { type Data, mapValues } from '../../shared/index.ts';
import { cleanHTML, element, escapeHTML, required } from './html.ts';
import { i18n } from './i18n.ts';
import { strict } from './strict.ts';

const LIFETIME_MS = 5000;

interface Options {
  localize?: boolean;
  format?: Data;
  escape?: boolean;
  permanent?: boolean;
  progress?: boolean;
}

/** A message is HTML, as in Foundry: only the values of `format` are escaped. */
function markup(message: unknown, { localize, format, escape = true }: Options): string {
  const text = message instanceof Error ? message.message : String(message);
  if (format) return cleanHTML(i18n.format(text, escape ? mapValues(format, escapeHTML) : format));
  return cleanHTML(localize ? i18n.localize(text) : text);
}

function notify(message: unknown, type = 'info', options: Options = {}) {
  const item = element('li', `notification ${type}`);
  const remove = () => item.remove();
  item.innerHTML = markup(message, options);
  item.addEventListener('click', remove);
  required('#notifications').append(item);
  if (!options.permanent && !options.progress) setTimeout(remove, LIFETIME_MS);
  return strict('Notification', {
    type,
    element: item,
    remove,
    update(progress: Options & { message?: string; pct?: number }) {
      if (progress.message) item.innerHTML = markup(progress.message, progress);
      item.style.setProperty('--pct', `${(progress.pct ?? 0) * 100}%`);
      if (progress.pct === 1) setTimeout(remove, 500);
    },
  });
}

const ofType = (type: string) => (message: unknown, options?: Options) => notify(message, type, options);

/** Foundry's `ui.notifications`. */
export const notifications = strict('ui.notifications', {
  notify,
  info: ofType('info'),
  success: ofType('success'),
  warn: ofType('warning'),
  error: ofType('error'),
  remove: (notification: { remove(): void }) => notification.remove(),
  clear: () => required('#notifications').replaceChildren(),
});
