import { localize, notify, Refusal } from '../../core/base/index.ts';
import { packsLoaded } from '../../core/registry/index.ts';
import { nameFor } from '../../core/secrecy/index.ts';
import { requireState, type CharacterState } from '../../core/state/index.ts';
import { markdownHtml } from '../../core/ui/card.ts';
import { entered, ticked, type Control } from '../../core/ui/controls.ts';
import { prompt } from '../../core/ui/prompt.ts';
import { holdsWordsOf } from '../../core/ui/search.ts';
import { existing } from '../../core/writer/index.ts';
import { changeWithCare } from '../building/index.ts';
import { actingCharacter } from '../effects/index.ts';
import { requestHandout, takenFrom } from './handout-request.ts';
import { waysOf, type Way } from './handout-ways.ts';
import { runQuery } from './query.ts';
import { isOnOffer, itemOf } from './rows.ts';

/**
 * A list longer than `SHORT_LIST` gets a search box. Only the first `MOST_DESCRIBED` lines get descriptions, and a
 * choice among more numbers than that is typed in.
 */
const SHORT_LIST = 10;
const MOST_DESCRIBED = 200;

/**
 * A `@Choose` button. `place` names the journal entry or the message that holds it, and `ordinal` tells identical
 * buttons there apart.
 */
export interface Handout {
  token: string;
  label: string;
  place: string;
  ordinal: number;
}

/** The key under which a character's picks from a button are counted. */
function keyOf({ token, label, place, ordinal }: Handout): string {
  const hash = [...`${place} ${token} ${label}${ordinal > 0 ? ` ${ordinal}` : ''}`].reduce(
    (sum, character) => (Math.imul(sum, 31) + character.charCodeAt(0)) >>> 0,
    7,
  );
  return `handout-${hash.toString(36)}`;
}

/** Gives the picks, and says in chat what they were. The picker stays open if a loss is not agreed to. */
async function give({ uuid }: Actor.Stored, handout: Handout, picks: Way[], cap: number): Promise<true> {
  const actor = existing(uuid);
  const key = keyOf(handout);
  const changes = picks.flatMap((way) => way.changes?.(`${key}-${foundry.utils.randomID(6)}`) ?? []);
  const write = () => requestHandout({ actor: uuid, key, cap, count: picks.length, changes });
  if (!(await changeWithCare(actor, changes, localize('OCF.Building.Replace'), write)))
    throw new Refusal('OCF.Handout.NotTaken');
  const names = picks.map(({ label, changes }) =>
    changes ? label : localize('OCF.Handout.Announced', { label }),
  );
  const words = { label: handout.label, picks: requireState(actor).text.list(names) };
  const content = `<p>${foundry.utils.escapeHTML(localize('OCF.Handout.Picked', words))}</p>`;
  await ChatMessage.implementation.create({ content, speaker: { alias: nameFor(actor) } });
  return true;
}

function pickerContext(state: CharacterState, options: Way[], most: number) {
  const rows = options.map(({ option, label, changes }, at) => ({
    at,
    label,
    isAnnounced: !changes,
    descriptionHtml:
      at < MOST_DESCRIBED && itemOf(state, option)
        ? markdownHtml(state.text.description(String(option.id)))
        : undefined,
  }));
  const text = localize(most === 1 ? 'OCF.Handout.PickOne' : 'OCF.Handout.PickSome', { count: most });
  return {
    text,
    kind: most === 1 ? 'radio' : 'checkbox',
    searchable: options.length > SHORT_LIST,
    rows: rows.sort((a, b) => a.label.localeCompare(b.label)),
  };
}

/** Lets the user pick for their own character, and gives them the picks. A token without NUMCHOICES gives one. */
export async function takeHandout(handout: Handout): Promise<void> {
  await packsLoaded();
  const actor = actingCharacter();
  if (!actor?.isOwner) throw new Refusal('OCF.Handout.NoCharacter');
  const state = requireState(actor);
  const selection = runQuery(state, handout.token);
  if (typeof selection === 'string') throw new Refusal('OCF.Handout.Broken', { problem: selection });
  const { numChoices, choose, title = handout.label } = selection;
  const options = selection.options
    .filter((option) => isOnOffer(state, option))
    .flatMap((option) => waysOf(state, option));

  const taken = takenFrom(actor, keyOf(handout));
  const cap = numChoices ?? (choose.numChoices === undefined ? 1 : taken + options.length);
  const most = Math.min(cap - taken, choose.form === 'userInput' ? 1 : options.length);
  if (cap <= taken)
    return notify('info', localize('OCF.Handout.Spent', { name: nameFor(actor), count: taken }));
  if (most === 0) return notify('info', localize('OCF.Handout.Nothing', { name: nameFor(actor) }));

  const question = {
    title: `${nameFor(actor)}: ${title}`,
    confirm: localize('OCF.Handout.Take'),
    width: 440,
  };
  if (choose.form === 'userInput') {
    const controls: Control[] = [{ name: 'text', label: title, kind: 'text', required: true }];
    await prompt({
      ...question,
      template: 'ui/form',
      context: { controls },
      read(form) {
        const label = entered(form, 'text');
        return give(actor, handout, [{ option: { kind: 'STRING', id: label }, label }], cap);
      },
    });
    return;
  }
  if (choose.form === 'number' && options.length > MOST_DESCRIBED) {
    const min = Number(options[0]?.option.id);
    const max = Number(options.at(-1)?.option.id);
    await prompt({
      ...question,
      template: 'ui/form',
      context: {
        controls: [{ name: 'number', label: title, kind: 'number', min, max, step: 'any', required: true }],
      },
      read(form) {
        const picks = options.filter(({ option }) => Number(option.id) === Number(entered(form, 'number')));
        if (picks.length === 0) throw new Refusal('OCF.Handout.NotOffered');
        return give(actor, handout, picks, cap);
      },
    });
    return;
  }
  await prompt({
    ...question,
    template: 'catalog/picker',
    context: pickerContext(state, options, most),
    onInput(form) {
      const holdsWords = holdsWordsOf(entered(form, 'search'));
      const isFull = most > 1 && ticked(form, 'pick').length >= most;
      for (const box of form.querySelectorAll<HTMLInputElement>('[data-control="pick"]')) {
        box.disabled = isFull && !box.checked;
        box.closest('label')?.toggleAttribute('hidden', !box.checked && !holdsWords(box.dataset.label ?? ''));
      }
    },
    read(form) {
      const picks = ticked(form, 'pick').flatMap((at) => options[Number(at)] ?? []);
      if (picks.length === 0 || picks.length > most)
        throw new Refusal(most === 1 ? 'OCF.Handout.PickOne' : 'OCF.Handout.PickSome', { count: most });
      return give(actor, handout, picks, cap);
    },
  });
}
