import { viewField, type ValueMember } from '../../../display/index.ts';
import { Refusal, reporting } from '../../core/base/index.ts';
import { adjustAsTyped } from '../../core/conventions/index.ts';
import { knownStateOf, nameFor, requireKnownState, sightOf } from '../../core/secrecy/index.ts';
import { watchActor } from '../../core/state/index.ts';
import { dataAround, listenForClicks, type Clicks } from '../../core/ui/clicks.ts';
import { isTag } from '../../core/ui/dom.ts';
import { selectOnClick } from '../../core/ui/number-boxes.ts';
import { Panel } from '../../core/ui/panel.ts';
import { isTextControl, markEdited, unsaved, type Part } from '../../core/ui/parts.ts';
import { bonusOn, readTypedNumber } from '../../core/ui/typed-number.ts';
import { viewOptionsFor } from '../../core/viewing/index.ts';
import { changeActor } from '../../core/writer/index.ts';
import { summaryContext } from './context.ts';
import { TEMPLATES, type Anchor } from './tooltip.ts';

const WIDTH = 290;
const GAP = 8;

/** The hooks after which the character may be gone, or this user may see more or less of it. */
const HOOKS = [
  'updateToken',
  'deleteToken',
  'deleteActor',
  'sightRefresh',
  'updateCombat',
  'createActiveEffect',
  'updateActiveEffect',
  'deleteActiveEffect',
] as const;

/** A field as the sheet has it. A summary's own members say nothing of how they are edited. */
function fieldOf(actor: Actor, id: string): ValueMember | undefined {
  const state = requireKnownState(actor);
  return viewField(state.ruleset, state.file, id, state.text, { ...viewOptionsFor(state), view: 'play' });
}

/** The control for a value that can be set. A list, or a value that an effect overrides, is left to the sheet. */
function controlFor(actor: Actor, { kind, id }: ValueMember) {
  const member = kind === 'field' ? fieldOf(actor, id) : undefined;
  if (!member) return undefined;
  const { type, input, value, valueText, companions } = member;
  if (!input || type === 'set' || type === 'list' || bonusOn(member) === undefined) return undefined;
  return {
    field: id,
    value: typeof value === 'number' ? String(value) : valueText,
    max: companions?.max?.valueText,
    isCheckbox: type === 'boolean',
    checked: value === true,
    options:
      type === 'boolean' ? undefined : input.options?.map((it) => ({ ...it, selected: it.value === value })),
  };
}

async function saveNumber(actor: Actor.Stored, member: ValueMember, text: string) {
  const { id: field, label } = member;
  const typed = readTypedNumber(text);
  if (!typed) throw new Refusal('OCF.Sheet.NotANumber', { label, text });
  if ('by' in typed) return adjustAsTyped(actor, field, typed.by);
  return changeActor(actor, [{ type: 'set', field, value: typed.value - (bonusOn(member) ?? 0) }]);
}

async function save(actor: Actor.Stored, control: HTMLInputElement | HTMLSelectElement): Promise<unknown> {
  const member = fieldOf(actor, dataAround(control, 'field'));
  if (!member) return undefined;
  const set = (value?: string | number | boolean) =>
    value === undefined ? undefined : changeActor(actor, [{ type: 'set', field: member.id, value }]);
  if (isTag(control, 'select')) return set(member.input?.options?.[Number(control.value)]?.value);
  if (member.type === 'boolean') return set(control.checked);
  const isNumber = member.type === 'integer' || member.type === 'decimal';
  return isNumber ? saveNumber(actor, member, control.value) : set(control.value);
}

const CLICKS: Clicks<SummaryWindow> = {
  removeEntry: ({ actor }, button) =>
    changeActor(actor, [{ type: 'removeEffect', id: dataAround(button, 'entry') }]),
  removeEffect: ({ actor }, button) => actor.effects.get(dataAround(button, 'effect'))?.delete(),
};

/** A summary in a small window of its own, where an owner can edit its values and remove its effects. */
class SummaryWindow extends Panel {
  static override DEFAULT_OPTIONS: object = {
    classes: ['ocf-summary-window'],
    window: { icon: 'fa-solid fa-thumbtack', resizable: false },
  };

  #stops: (() => void)[] = [];
  #shown = '';

  constructor(
    private readonly anchor: Anchor,
    options: object,
  ) {
    super(options);
  }

  get actor(): Actor.Stored {
    return this.anchor.actor;
  }

  override get title(): string {
    return nameFor(this.actor, this.anchor.token);
  }

  get #context() {
    const { actor, token } = this.anchor;
    const editable = actor.isOwner && knownStateOf(actor).ok;
    return {
      ...summaryContext(actor, token, editable ? (member) => controlFor(actor, member) : undefined),
      inSheet: true,
      editable,
    };
  }

  protected describe(): Part {
    const context = this.#context;
    this.#shown = JSON.stringify(context);
    return { id: 'summary', template: TEMPLATES.full, context };
  }

  #refresh(): void {
    const { actor, token } = this.anchor;
    const isThere = token
      ? token.id && token.parent?.tokens.has(token.id) && token.actor === actor
      : game.actors.has(actor.id);
    if (!isThere || !sightOf(actor, token).token) void this.close();
    else if (JSON.stringify(this.#context) !== this.#shown)
      void this.render({ window: { title: this.title } });
  }

  async #save(control: unknown): Promise<void> {
    if (!isTag(control, 'input') && !isTag(control, 'select')) return;
    if (!unsaved.delete(control) && isTextControl(control)) return;
    await reporting(() => save(this.actor, control));
    markEdited(control);
    await this.render();
    const isUntouched = !unsaved.has(control) && control.matches('[type="text"]:focus');
    if (isTag(control, 'input') && isUntouched) control.select();
  }

  protected listen(content: HTMLElement): void {
    const refresh = () => this.#refresh();
    const ids = HOOKS.map((hook) => [hook, Hooks.on(hook, refresh)] as const);
    this.#stops = [
      watchActor(this.actor, refresh),
      ...ids.map(
        ([hook, id]) =>
          () =>
            Hooks.off(hook, id),
      ),
    ];
    listenForClicks(content, this, CLICKS);
    content.addEventListener('input', ({ target }) => isTag(target, 'input') && unsaved.add(target));
    content.addEventListener('change', ({ target }) => void this.#save(target));
    content.addEventListener(
      'focusin',
      ({ target }) => isTag(target, 'input') && !unsaved.has(target) && target.select(),
    );
    selectOnClick(content, '[type="text"]');
  }

  protected override _onClose(): void {
    for (const stop of this.#stops.splice(0)) stop();
  }
}

/** Opens a summary's window where the summary stands, or closes it if that character's is open already. */
export async function toggleWindow(anchor: Anchor): Promise<void> {
  const { actor, token, side, rect } = anchor;
  const id = `ocf-summary-window-${(token ?? actor).uuid.replaceAll('.', '-')}`;
  const open = foundry.applications.instances.get(id);
  if (open) return void (await open.close());
  const { left, right, top } = rect();
  const position = { width: WIDTH, top, left: side === 'left-start' ? left - WIDTH - GAP : right + GAP };
  await new SummaryWindow(anchor, { id, position }).render({ force: true });
}
