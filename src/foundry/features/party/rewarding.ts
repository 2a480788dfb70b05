// The form in which the GM gives or splits an amount, and the line in chat that tells of it.
import { viewSheet, type ValueMember } from '../../../display/index.ts';
import { localize, owns, Refusal } from '../../core/base/index.ts';
import { requireState } from '../../core/state/index.ts';
import { entered, type Control } from '../../core/ui/controls.ts';
import { prompt } from '../../core/ui/prompt.ts';
import { drawTemplate, loadTemplates } from '../../core/ui/templates.ts';
import { viewOptionsFor } from '../../core/viewing/index.ts';
import { isValue, membersOf } from '../summary/index.ts';
import { requestReward } from './reward-request.ts';
import { rewardList } from './shortlists.ts';
import { split, tidy } from './splitting.ts';

const LARGEST = 999_999_999;
/** The smallest part of a decimal number whose pack hints no step. */
const USUAL_UNIT = 0.01;

/** One of the numbers that can be given, with those who have it. */
interface Givable {
  member: ValueMember;
  holders: { actor: Actor; held: number }[];
}

/** The saved numbers on some heroes' sheets, by field. */
function givableTo(heroes: readonly Actor[]): Map<string, Givable> {
  const found = new Map<string, Givable>();
  for (const actor of heroes) {
    const state = requireState(actor);
    const { groups } = viewSheet(state.ruleset, state.file, state.text, {
      ...viewOptionsFor(state),
      view: 'edit',
    });
    const members = membersOf(groups)
      .filter(isValue)
      .flatMap((one) => [one, ...Object.values(one.companions ?? {})]);
    for (const member of new Map(members.map((one) => [one.id, one])).values()) {
      const { id, kind, type, input } = member;
      if (kind !== 'field' || !input || (type !== 'integer' && type !== 'decimal')) continue;
      const holders = [...(found.get(id)?.holders ?? []), { actor, held: Number(input.value ?? 0) }];
      found.set(id, { member, holders });
    }
  }
  return found;
}

const namesOf = (actors: readonly Actor[]) => actors.map(({ name }) => name).join(', ');

/** What a form asks for, and a sentence that says who gets what. Throws a `Refusal` while it is incomplete. */
function planIn(form: HTMLElement, givable: Map<string, Givable>, heroes: readonly Actor[]) {
  const chosen = givable.get(entered(form, 'field'));
  const amount = Number(entered(form, 'amount'));
  if (!chosen || !amount) throw new Refusal('OCF.Rewards.Incomplete');
  const { member, holders } = chosen;
  const unit = member.type === 'integer' ? 1 : (member.input?.step ?? USUAL_UNIT);
  if (Math.abs(amount) > LARGEST || !Number.isInteger(tidy(amount / unit)))
    throw new Refusal('OCF.Rewards.BadAmount', { unit, most: LARGEST });
  const total = entered(form, 'how') === 'split' ? amount : amount * holders.length;
  const { each, favoured, shares } = split(
    total,
    unit,
    holders.map(({ held }) => held),
  );
  const actors = holders.map(({ actor }) => actor);
  const lucky = actors.filter((_, place) => favoured.includes(place));
  const without = heroes.filter((hero) => !actors.includes(hero));
  const sentences = [
    localize('OCF.Rewards.Each', { each }),
    lucky.length > 0 &&
      localize(amount > 0 ? 'OCF.Rewards.Remainder' : 'OCF.Rewards.RemainderLost', {
        unit,
        names: namesOf(lucky),
      }),
    without.length > 0 && localize('OCF.Rewards.Without', { names: namesOf(without), label: member.label }),
  ];
  return { member, actors, shares, sentence: sentences.filter(Boolean).join(' ') };
}

type Plan = ReturnType<typeof planIn>;

/** Tells the GM and the recipients' owners what each has gained. */
async function announceReward({ member, actors, shares }: Plan, gains: readonly number[]): Promise<void> {
  await loadTemplates(['party/rewarded']);
  const lines = gains.map((gain, place) => ({
    name: actors[place]?.name,
    gain: gain > 0 ? `+${gain}` : String(gain),
    isLimited: gain !== shares[place],
  }));
  const recipients = game.users.filter((user) => actors.some((actor) => owns(user, actor)));
  await ChatMessage.implementation.create({
    content: drawTemplate('party/rewarded', { label: member.label, lines }).outerHTML,
    speaker: { alias: game.user.name },
    whisper: recipients.map(({ id }) => id),
  });
}

/** The field that was given last, which the form starts on. */
let lastField: string | undefined;

/** Asks the GM for a number and an amount, and gives that to each of some heroes or splits it among them. */
export async function askForReward(heroes: readonly Actor[]): Promise<void> {
  const givable = givableTo(heroes);
  if (givable.size === 0) throw new Refusal('OCF.Rewards.NoNumbers');
  const options = [...givable].map(([value, { member }]) => ({ value, label: member.label }));
  const controls: Control[] = [
    { name: 'amount', label: localize('OCF.Rewards.Amount'), kind: 'number', required: true, step: 'any' },
  ];
  function preview(form: HTMLElement): string {
    try {
      return planIn(form, givable, heroes).sentence;
    } catch (error) {
      if (error instanceof Refusal) return error.message;
      throw error;
    }
  }
  const given = await prompt({
    title: localize('OCF.Rewards.Title'),
    template: 'party/reward',
    context: { ...rewardList(options, lastField), controls, names: namesOf(heroes) },
    confirm: localize('OCF.Rewards.Give'),
    onInput: (form) => form.querySelector('output')?.replaceChildren(preview(form)),
    async read(form) {
      const plan = planIn(form, givable, heroes);
      const shares = plan.actors.map(({ uuid }, place) => ({ actor: uuid, by: plan.shares[place] ?? 0 }));
      return { plan, gains: await requestReward({ field: plan.member.id, shares }) };
    },
  });
  if (!given) return;
  lastField = given.plan.member.id;
  await announceReward(given.plan, given.gains);
}
