import { flagIn, localize, MODULE_ID, Refusal } from '../../core/base/index.ts';
import { nameFor } from '../../core/secrecy/index.ts';
import { oneAtATime } from '../../core/ui/one-at-a-time.ts';
import { prompt } from '../../core/ui/prompt.ts';
import { existing } from '../../core/writer/index.ts';
import type { NoteFlag } from './flags.ts';
import { noteFlagsOfUser, noteIn } from './reading.ts';

/** An editor that has been emptied still holds a paragraph. */
const withoutBlank = (html: string) => (/^(\s|<\/?p>|<br>)*$/.test(html) ? '' : html);

/** The editor has a window of its own, so that redrawing the sheet, or leaving its tab, loses nothing that is typed. */
async function openEditor(actor: Actor, flag: NoteFlag): Promise<void> {
  let seen = flagIn(actor._source, flag);
  const editor = foundry.applications.elements.HTMLProseMirrorElement.create({
    name: flag,
    value: noteIn(actor, flag),
    enriched: '',
    toggled: false,
    collaborate: false,
    compact: false,
    documentUUID: actor.uuid,
  });
  // The editor fires `change` for its own Save button. It may also fire it as the window closes, which must not save.
  editor.addEventListener('change', ({ target }) => {
    if (target === editor && editor.isConnected) editor.closest('form')?.requestSubmit();
  });
  // Escape would close the window with all that was typed, and a held Enter would be ignored.
  editor.addEventListener(
    'keydown',
    (event) => ['Escape', 'Enter'].includes(event.key) && event.stopPropagation(),
  );
  await prompt({
    title: `${nameFor(actor)}: ${localize(`OCF.Notes.${flag}`)}`,
    template: 'notes/editor',
    context: {},
    confirm: localize('OCF.Notes.Save'),
    width: 620,
    onInput(form) {
      if (!editor.isConnected) form.querySelector('.ocf-notes-editor')?.append(editor);
    },
    async read() {
      const holder = existing(actor.uuid);
      const stored = flagIn(holder._source, flag);
      const html = withoutBlank(editor.value);
      if (html === stored) return;
      if (stored !== seen) {
        seen = stored;
        throw new Refusal('OCF.Notes.Overtaken');
      }
      const updated = await holder.update({ flags: { [MODULE_ID]: { [flag]: html } } } as Actor.UpdateData);
      if (!updated) throw new Refusal('OCF.Writer.Vetoed');
    },
  });
}

const once = oneAtATime<string>();

/** Opens Foundry's rich text editor on one part of an owned actor's notes. */
export async function editNote(actor: Actor, part: string): Promise<void> {
  const flag = noteFlagsOfUser().find((one) => one === part);
  if (!flag || !actor.isOwner) throw new Refusal('OCF.Writer.NotOwner', { names: nameFor(actor) });
  await once(`${actor.uuid} ${flag}`, () => openEditor(actor, flag));
}
