import { viewSheet, type FieldRoll } from '../../../display/index.ts';
import { getOwn, localIdOf } from '../../../engine/index.ts';
import { localize, Refusal } from '../../core/base/index.ts';
import { picked, select } from '../../core/conventions/controls.ts';
import { addChoice, conventionsOf } from '../../core/conventions/index.ts';
import { requireState, type CharacterState } from '../../core/state/index.ts';
import { prompt } from '../../core/ui/prompt.ts';
import { isValue, membersOf } from '../summary/index.ts';
import { runAction } from './index.ts';

/** Where a game's initiative comes from: a roll's total, or a field's value. */
type Source = FieldRoll | { field: string };

const saysInitiative = (id: string) => /(^|[.-])initiative$/.test(localIdOf(id));

/**
 * The game's initiative if it is obvious: its only action that is named or tagged `initiative`, or else its
 * only such field.
 */
function plainSource({ definitions, sheet }: CharacterState): Source | undefined {
  const actions = Object.values(definitions.rules.actions)
    .filter(({ id }) => sheet.actions.some(({ action, entry, source }) => action === id && !entry && !source))
    .filter(({ id, tags = [] }) => saysInitiative(id) || tags.includes('initiative'));
  const fields = Object.keys(sheet.values).filter(
    (id) => saysInitiative(id) && typeof sheet.values[id]?.value === 'number',
  );
  const [first, second] =
    actions.length > 0 ? actions.map(({ id }) => ({ action: id })) : fields.map((field) => ({ field }));
  return second ? undefined : first;
}

function candidates({ ruleset, file, text, sheet }: CharacterState) {
  const members = membersOf(viewSheet(ruleset, file, text, { sheet }).groups);
  const numbers = members.filter(isValue).filter(({ value }) => typeof value === 'number');
  const sources: { source: Source; label: string }[] = [
    ...numbers.map(({ id, label }) => ({ source: { field: id }, label })),
    ...numbers.flatMap(({ label, rolls = [], rollLabels = [] }) =>
      rolls.slice(0, 1).map((source) => ({ source, label: `${label}: ${rollLabels[0]}` })),
    ),
    ...members.flatMap((member) =>
      member.kind === 'action' && !member.entry && !member.source
        ? { source: { action: member.id }, label: member.label }
        : [],
    ),
  ];
  const distinct = new Map(
    sources.map(({ source, label }) => [JSON.stringify(source), [source, label] as const]),
  );
  return [...distinct.values()];
}

/** Asks the GM where a game's initiative comes from, and keeps the answer. */
async function chooseInitiative(actor: Actor): Promise<Source | undefined> {
  const state = requireState(actor);
  const pack = state.file.packs[0];
  if (!game.user.isGM) throw new Refusal('OCF.Initiative.NotChosen');
  const label = localize('OCF.Initiative.Label');
  const choice = await prompt({
    title: label,
    template: 'ui/form',
    context: {
      text: localize('OCF.Initiative.Question', { game: pack ? state.text.pack(pack.id) : '' }),
      controls: [{ ...select('source', label, candidates(state), undefined), required: true }],
    },
    confirm: localize('OCF.Conventions.Use'),
    read: (form) => picked(form, 'source') as Source,
  });
  if (choice) await addChoice(state.ruleset, { initiative: choice });
  return choice;
}

/** What the GM can pick as a game's initiative, and what it is if they do not. */
export const optionsOf = (state: CharacterState) => ({
  options: candidates(state),
  guess: plainSource(state),
});

/** A character's initiative, rolled in a Foundry message mode or else the user's. Nothing if the user gives up. */
export async function initiativeOf(actor: Actor, mode?: string): Promise<number | undefined> {
  const state = requireState(actor);
  const source =
    conventionsOf(state.ruleset).initiative ?? plainSource(state) ?? (await chooseInitiative(actor));
  if (!source) return undefined;
  if ('field' in source) return Number(getOwn(state.sheet.values, source.field)?.value ?? 0);
  const wanted = { action: { id: source.action }, params: source.params };
  const finished = await runAction(actor, wanted, { quick: true, mode });
  const totals = finished?.log.flatMap((entry) => ('total' in entry ? entry.total : []));
  if (totals?.length === 0)
    throw new Refusal('OCF.Initiative.NoRoll', { action: state.text.action(source.action) });
  return totals?.at(-1);
}
