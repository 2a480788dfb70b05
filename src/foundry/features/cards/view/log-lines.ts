import type { LogEntry, RollEntry, RollItem } from '../../../../engine/index.ts';
import { formatNumber, type CharacterContext, type Text } from '../../../../text/index.ts';
import { localize } from '../../../core/base/index.ts';
import { orWorded, promptOf } from '../plain-words.ts';
import type { LogLine } from '../template-contexts.ts';
import { badgeOf, toneOf } from './tone.ts';

type AmountEntry = Extract<LogEntry, { dice: string }>;
type ChoiceEntry = Extract<LogEntry, { kind: 'choice' }>;

/** How a log is worded, and how much of it this user may see. */
export interface LogOptions {
  text: Text;
  context: CharacterContext;
  /** The action that the run started with, and the content that it belongs to. */
  started: string;
  content?: string;
  /** Whether to show the roller's dice and modifiers, and not only totals. */
  itemized: boolean;
  /** Whether to show what the rolls had to beat. */
  targets: boolean;
  /** Whether a roll's arithmetic is folded away. */
  folds?: boolean;
  /** Whether this user may overrule a roll's band, and whether the GM has. */
  mayRule?: boolean;
  isRuled?(step: string): boolean;
  bandsOf?(set: string): Parameters<typeof toneOf>[1];
  nameInRole?(role: string, index: number): string | undefined;
}

/**
 * A roll with more bands than this is on a ladder, such as Fate's, and their numbers are not listed as things
 * to beat.
 */
const MOST_TARGETS = 3;

function facesOf(item: RollItem) {
  if (item.kind === 'flat') return [];
  const fate = (value: number) => (value === 0 ? '0' : value > 0 ? '+' : '−');
  return (item.faces ?? []).map(({ value, kept }) => ({
    text: item.sides === 'F' ? fate(value) : String(value),
    dropped: kept === false,
  }));
}

/** "Pass 2", or "Pass 2.1" in a group inside a group; nothing outside any. */
export const passName = (passes: readonly number[]) =>
  passes.length > 0 ? localize('OCF.Rolling.Pass', { number: passes.join('.') }) : undefined;

/** What tells the repetitions of a step apart: whom it is for, and its pass. */
function repetitionName({ step }: LogEntry, { text, started, nameInRole }: LogOptions): string {
  const { passes, turn } = text.repetition(started, step);
  return [turn && nameInRole?.(turn.role, turn.index), passName(passes)].filter(Boolean).join(' · ');
}

/** What the total had to reach. What a natural 1 or 20 does is the same on every roll, and is left out. */
function againstOf({ summary }: RollEntry, { text }: LogOptions): string {
  const bands = summary.bands?.filter(({ tests }) => tests?.some(({ of }) => of === 'roll.total')) ?? [];
  const marked = bands.filter(({ success }) => success);
  const needed = marked.length > 0 ? marked : bands.length > MOST_TARGETS ? [] : bands;
  return text
    .rollTargets({ ...summary, bands: needed })
    .map(({ name, condition }) => `${name}: ${condition}`)
    .join(' · ');
}

/** The badge for a roll's band. The band `rolled` gets none, as it only means that there was nothing to beat. */
function badgeFor({ step, band, bandSet }: RollEntry, options: LogOptions) {
  if (band === undefined || bandSet === undefined) return undefined;
  const tone = toneOf(band, options.bandsOf?.(bandSet));
  const isRuled = options.isRuled?.(step);
  return band === 'rolled' && !isRuled ? undefined : badgeOf(options.text.band(bandSet, band), tone, isRuled);
}

function rollLine(entry: RollEntry, options: LogOptions) {
  const { text, context, itemized, targets } = options;
  const { items, total, bounded, bandSet, tallies = [], bounds = [], bandBounds = [] } = entry;
  // A lone number from "Rules" only repeats the total.
  const isBare = items.length === 1 && items[0]?.kind === 'flat' && items[0].source.type === 'rules';
  const isItemized = itemized && entry.of === undefined;
  const shown = isItemized && !isBare ? items.filter((item) => item.kind === 'dice' || item.value !== 0) : [];
  const line = {
    step: entry.step,
    mayRule: options.mayRule && bandSet !== undefined,
    label: text.step(entry),
    repetition: repetitionName(entry, options),
    total: String(total),
    rolls: (isItemized ? (entry.rolls ?? []) : []).map((roll) => ({
      total: roll.total,
      kept: roll.kept,
      faces: roll.items.flatMap(facesOf).map((face) => ({ ...face, dropped: face.dropped || !roll.kept })),
    })),
    countsAs:
      itemized && bounded !== undefined && localize('OCF.Rolling.CountsAs', { rolled: bounded, total }),
    badge: badgeFor(entry, options),
    items: [
      ...shown.map((item) => {
        const worded = text.rollItem(item, context);
        // "Rules" says nothing beside a die.
        const label = item.kind === 'dice' && item.source.type === 'rules' ? '' : worded.label;
        return {
          label,
          text: item.factor ? `${worded.text} ×${item.factor}` : worded.text,
          faces: facesOf(item),
        };
      }),
      ...(itemized ? [...bounds, ...bandBounds] : []).map(({ source, op, value }) => ({
        label: text.source(source, context),
        text: text.specMessage(`breakdown.${op}`, { value }) ?? String(value),
      })),
      ...(itemized ? tallies : [])
        .filter(({ value }) => value !== 0)
        .map(({ name, value }) => ({ label: text.tally(name), text: formatNumber(value, 'signed') })),
    ],
    against: targets ? againstOf(entry, options) : '',
  };
  const hasArithmetic = line.items.length + line.rolls.length > 0 || Boolean(line.against || line.countsAs);
  return { ...line, folds: options.folds && hasArithmetic };
}

/** The dice of a change's amount, under the name of what it changes. */
function amountLine(entry: AmountEntry, options: LogOptions) {
  const { field, dice, faces, total } = entry;
  return {
    label: field === undefined ? options.text.step(entry) : options.text.field(field),
    repetition: repetitionName(entry, options),
    total: String(total),
    folds: options.folds,
    items: [{ text: dice, faces: faces.map((face) => ({ text: String(face) })) }],
  };
}

const isDecision = (entry: LogEntry): entry is ChoiceEntry =>
  entry.kind === 'choice' && !entry.choice && entry.option !== '#done';

/** All the picks of a repeated step share the line of its first. */
function decisionLines(entry: ChoiceEntry, log: readonly LogEntry[], options: LogOptions) {
  const { text, context, content } = options;
  const picks = log.filter(isDecision).filter(({ step }) => step === entry.step);
  if (picks[0] !== entry) return [];
  const nameOf = ({ option, action }: ChoiceEntry) =>
    orWorded(text.option(option, { ...context, action, content }), option);
  return [
    {
      isDecision: true,
      label: promptOf(text, entry),
      repetition: repetitionName(entry, options),
      note: picks.map(nameOf).join(', '),
    },
  ];
}

/** A log as `rolling/log` draws it: its rolls, and the decisions that were made. */
export function logLines(log: readonly LogEntry[], options: LogOptions) {
  const { itemized } = options;
  return log.flatMap((entry): LogLine[] => {
    if ('items' in entry) return [rollLine(entry, options)];
    // The dice of an amount may reveal the roller's values. What others are dealt is shown in their rows
    // anyway.
    if ('dice' in entry) return itemized ? [amountLine(entry, options)] : [];
    return itemized && isDecision(entry) ? decisionLines(entry, log, options) : [];
  });
}
