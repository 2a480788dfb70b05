import type { Effect } from '../../../../engine/index.ts';
import { localize } from '../../../core/base/index.ts';
import { dataAround, listenForClicks } from '../../../core/ui/clicks.ts';
import { isTag } from '../../../core/ui/dom.ts';
import { drawParts } from '../../../core/ui/parts.ts';
import { loadTemplates } from '../../../core/ui/templates.ts';
import { takesValue, targetOf, type Modifier } from './modifiers.ts';
import type { Target } from './targets.ts';
import { choicesOf, describeOther } from './words.ts';

const TEMPLATE = 'applying/changes';

/** One line of the editor: a modifier, or an effect that the editor cannot show and can only keep or drop. */
export interface Row {
  modifier?: Modifier;
  /** The effect that it was made from. */
  original?: Effect;
  /** When or to whom the change applies, as one of the editor's `reaches`. */
  reach?: string;
}

/** What the editor offers. With two or more `reaches`, each line asks whom it is for; the first is the default. */
export interface EditorOptions {
  targets: readonly Target[];
  rows: readonly Row[];
  reaches?: readonly { value: string; label: string; onlyRolls?: boolean }[];
}

const keyOf = ({ kind, id }: Target) => `${kind} ${id}`;

/** Fetches what the editor needs before it can be drawn. */
export const loadEditor = () => loadTemplates([TEMPLATE]);

/** The list of an effect's changes, in an element of a form. */
export class ChangesEditor {
  /** The lines, each by a key that never changes, so that a redrawing keeps typed text in its own line. */
  readonly #rows: Map<number, Row>;
  #nextKey: number;

  constructor(
    private readonly element: HTMLElement,
    private readonly options: EditorOptions,
  ) {
    this.#rows = new Map(options.rows.entries());
    this.#nextKey = this.#rows.size;
    element.addEventListener('input', ({ target }) => {
      if (isTag(target, 'select') || isTag(target, 'input')) this.#take(target);
    });
    listenForClicks(element, this, {
      addChange: () => this.#add(),
      dropChange: (_, button) => this.#drop(button),
    });
    this.#draw();
  }

  /** The lines that are filled in. */
  get rows(): Row[] {
    return [...this.#rows.values()].filter(({ modifier, original }) => modifier ?? original);
  }

  #add(): void {
    const key = this.#nextKey++;
    this.#rows.set(key, { reach: this.options.reaches?.[0]?.value });
    this.#draw();
    this.element.querySelector<HTMLElement>(`[data-row="${key}"] select`)?.focus();
  }

  #drop(button: HTMLElement): void {
    this.#rows.delete(Number(dataAround(button, 'row')));
    this.#draw();
    this.element.querySelector<HTMLElement>('[data-do="addChange"]')?.focus();
  }

  /**
   * A line's modifier after another target is picked. The operation and the value are kept if the new target
   * takes them.
   */
  #aimed({ modifier }: Row, picked: string): Modifier | undefined {
    const target = this.options.targets.find((one) => keyOf(one) === picked);
    if (!target) return undefined;
    const before = modifier && targetOf(this.options.targets, modifier);
    const op = target.ops.find((one) => one === modifier?.op) ?? target.ops[0] ?? 'add';
    const value = choicesOf(target)?.[0]?.value ?? (choicesOf(before) ? undefined : modifier?.value);
    return { [target.kind]: target.id, op, value: value === undefined ? value : String(value) };
  }

  #take(control: HTMLInputElement | HTMLSelectElement): void {
    const key = Number(dataAround(control, 'row'));
    const row = this.#rows.get(key);
    if (!row) return;
    const { value, dataset } = control;
    if (dataset.edits === 'target') {
      const modifier = this.#aimed(row, value);
      const reach =
        this.#reachesFor(modifier).find((one) => one.value === row.reach) ?? this.options.reaches?.[0];
      this.#rows.set(key, { modifier, reach: reach?.value, original: modifier && row.original });
    } else if (dataset.edits === 'reach') this.#rows.set(key, { ...row, reach: value });
    else if (row.modifier)
      this.#rows.set(key, { ...row, modifier: { ...row.modifier, [String(dataset.edits)]: value } });
    this.#draw();
  }

  #reachesFor(modifier?: Modifier) {
    return (this.options.reaches ?? []).filter(({ onlyRolls }) => !onlyRolls || modifier?.roll !== undefined);
  }

  #rowContext(key: number, { modifier, original, reach }: Row) {
    const { targets } = this.options;
    if (original && !modifier) return { key, fixed: describeOther(original, targets) };
    const target = modifier && targetOf(targets, modifier);
    const reaches = this.#reachesFor(modifier).map((one) => ({ ...one, selected: one.value === reach }));
    const listed = (kind: Target['kind']) =>
      targets
        .filter((one) => one.kind === kind)
        .map((one) => ({ value: keyOf(one), label: one.label, selected: one === target }))
        .sort((a, b) => a.label.localeCompare(b.label, game.i18n.lang));
    return {
      key,
      groups: (['field', 'roll'] as const)
        .map((kind) => ({ label: localize(`OCF.Improvised.Kinds.${kind}`), options: listed(kind) }))
        .filter(({ options }) => options.length > 0),
      ops: target?.ops.map((op) => ({
        value: op,
        label: localize(`OCF.Improvised.Ops.${op}`),
        selected: op === modifier?.op,
      })),
      takesValue: modifier && takesValue(modifier.op),
      value: String(modifier?.value ?? ''),
      choices: choicesOf(target)?.map(({ value, label }) => ({
        value: String(value),
        label,
        selected: String(value) === String(modifier?.value),
      })),
      reaches: target && reaches.length > 1 ? reaches : undefined,
    };
  }

  #draw(): void {
    const rows = [...this.#rows].map(([key, row]) => this.#rowContext(key, row));
    drawParts(this.element, { id: 'changes', template: TEMPLATE, context: { rows } });
  }
}
