import {
  getOwn,
  type AllocateNeed,
  type Answer,
  type ChoiceNeed,
  type PausedAction,
} from '../../../../engine/index.ts';
import { describeNeed, type Text } from '../../../../text/index.ts';
import { localize, Refusal } from '../../../core/base/index.ts';
import { requireState } from '../../../core/state/index.ts';
import { markdownHtml } from '../../../core/ui/card.ts';
import { entered, ticked, type Control } from '../../../core/ui/controls.ts';
import { prompt, type FormBody, type FormFrame } from '../../../core/ui/prompt.ts';
import { holdsWordsOf } from '../../../core/ui/search.ts';
import { logLines, openLog, orWorded, passName, promptOf, secretEntries } from '../../cards/index.ts';
import type { PauseHeading } from '../template-contexts.ts';
import { titleFor } from './title.ts';

/** A longer list of options gets a search box. */
const SHORT_LIST = 10;

/** More options than this are drawn only when they are searched or asked for. */
const FIRST_OPTIONS = 60;

/** The option that ends a repeated step. */
const DONE = '#done';

interface Labelled {
  id: string;
  label: string;
}

/** A pause that the user is to answer. */
export interface Asking {
  actor: Actor;
  paused: PausedAction;
  /** What the run answers, if another character's card asked for it. */
  asked?: string;
  mayGoBack: boolean;
  /** Whether the user may see the rolls so far. */
  showsRolls: boolean;
  /** Throws a `Refusal` for an answer that the engine does not take. */
  check(answer: Answer): void;
}

/** An answer, a step back, or the wish to take every recommendation from here on. */
export type PauseResponse = Answer | 'back' | 'rest';
type Form = FormBody &
  Pick<FormFrame<Answer>, 'confirm' | 'onInput'> & {
    read(form: HTMLFormElement, button: string): Answer;
  };

/** How far a repeated choice has got, as in "Pass 2 · Pick 1 of 3". */
function progressOf(
  text: Text,
  { choice, step }: ChoiceNeed,
  { state }: PausedAction,
  picked: number,
): string {
  const pass = passName(text.repetition(state.input.action.id, step).passes);
  const pick =
    choice?.max && choice.max > 1
      ? localize('OCF.Rolling.PickOf', { number: choice.picked + 1, max: choice.max })
      : picked > 0 && localize('OCF.Rolling.PickNumber', { number: picked + 1 });
  return [pass, pick].filter(Boolean).join(' · ');
}

function choiceForm(
  actor: Actor,
  needs: ChoiceNeed,
  paused: PausedAction,
  options: Labelled[],
  heading: PauseHeading,
): Form {
  const { text, definitions, file: character, sheet } = requireState(actor);
  const { recommended, choice, step, action, content } = needs;
  const named = options
    .filter(({ id }) => id !== DONE)
    .map(({ id, label }) => ({ id, label: getOwn(definitions.content, id) ? label : orWorded(label, id) }));
  function listOf(query: string, showsAll: boolean) {
    const holdsWords = holdsWordsOf(query);
    const found = named.filter(({ label }) => holdsWords(label));
    const shown = found.filter(({ id }, at) => showsAll || at < FIRST_OPTIONS || id === recommended);
    const described = shown.map(({ id, label }) => ({
      id,
      label,
      recommended: id === recommended,
      descriptionHtml: getOwn(definitions.content, id) && markdownHtml(text.description(id)),
    }));
    return { options: described, query, showsAll, total: found.length > FIRST_OPTIONS && found.length };
  }
  const picks = paused.log.flatMap((entry) =>
    !choice && entry.kind === 'choice' && entry.step === step
      ? text.option(entry.option, { character, sheet, action, content })
      : [],
  );
  return {
    template: 'rolling/choice',
    context: {
      ...heading,
      ...listOf('', false),
      done: options.find(({ id }) => id === DONE),
      doneIsRecommended: recommended === DONE,
      progress: progressOf(text, needs, paused, picks.length),
      soFar: picks.length > 0 && localize('OCF.Rolling.SoFar', { picks: picks.join(', ') }),
      searchable: options.length > SHORT_LIST,
    },
    read: (_form, option) => ({ option }),
    redrawWith: (form) => listOf(entered(form, 'search'), ticked(form, 'all').length > 0),
  };
}

function allocationForm({ allocate }: AllocateNeed, labels: Labelled[], heading: PauseHeading): Form {
  const { fields, budget, spend, values, recommended } = allocate;
  const controls = fields.map(({ id, costs, limit, value: soFar }, at): Control => {
    const named = { name: id, label: labels[at]?.label ?? id };
    const amount = getOwn(recommended, id);
    if (!values)
      return {
        ...named,
        kind: 'number',
        hint: soFar === 0 ? undefined : localize('OCF.Rolling.SoFar', { picks: soFar }),
        value: amount ?? 0,
        min: 0,
        max: costs ? costs.length - 1 : limit,
        step: '1',
      };
    const options = [...new Set(values)].map((value) => ({
      value: String(value),
      label: String(value),
      selected: value === amount,
    }));
    return { ...named, kind: 'select', options };
  });
  const amountsIn = (form: HTMLElement) =>
    fields.flatMap(({ id, costs }) => {
      const amount = Number(entered(form, id) || NaN);
      return Number.isNaN(amount) ? [] : [{ id, amount, cost: costs?.[amount] ?? amount }];
    });
  /** What is left to give, in words, and the rule that the amounts break, if they do. */
  function standingOf(form: HTMLElement): { words: string; broken?: Refusal } {
    const amounts = amountsIn(form);
    if (!values) {
      const left = amounts.reduce((sum, { cost }) => sum - cost, budget ?? 0);
      const fits = left === 0 || (left > 0 && spend === 'upTo');
      const rule = spend === 'upTo' ? 'OCF.Rolling.GiveAtMost' : 'OCF.Rolling.GiveAll';
      return {
        words: localize('OCF.Rolling.Left', { left }),
        broken: fits ? undefined : new Refusal(rule, { budget: budget ?? 0 }),
      };
    }
    const left = [...values];
    const [excess] = amounts.filter(
      ({ amount }) => !left.includes(amount) || !left.splice(left.indexOf(amount), 1),
    );
    const broken = new Refusal('OCF.Rolling.GiveEach', { values: values.join(', ') });
    if (excess) return { words: localize('OCF.Rolling.Excess', { value: excess.amount }), broken };
    if (left.length === 0) return { words: localize('OCF.Rolling.NoneLeft') };
    const words = localize('OCF.Rolling.Left', { left: left.join(', ') });
    return { words, broken: amounts.length < fields.length ? broken : undefined };
  }
  return {
    template: 'rolling/allocation',
    context: { ...heading, controls },
    confirm: localize('OCF.Rolling.Go'),
    read(form) {
      const { broken } = standingOf(form);
      if (broken) throw broken;
      return { amounts: Object.fromEntries(amountsIn(form).map(({ id, amount }) => [id, amount])) };
    },
    onInput: (form) => form.querySelector('output')?.replaceChildren(standingOf(form).words),
  };
}

/** Asks for a choice or an allocation. Gives nothing if the user closes the window. */
export function askAboutPause({
  actor,
  paused,
  asked,
  mayGoBack,
  showsRolls,
  check,
}: Asking): Promise<PauseResponse | undefined> {
  const { needs, log } = paused;
  if (needs.kind !== 'choice' && needs.kind !== 'allocate') throw new Refusal('OCF.Rolling.CardGone');
  const { ruleset, text, file: character, sheet } = requireState(actor);
  const context = { character, sheet };
  const started = paused.state.input.action.id;
  const { title, options, fields } = describeNeed(ruleset, text, needs, context);
  const recent = log.slice(
    log.findLastIndex((entry) => entry.kind === 'allocate' || ('choice' in entry && entry.choice)) + 1,
  );
  const rolls = showsRolls ? recent.filter(({ kind }) => kind === 'dice') : [];
  const heading = {
    asked,
    title: 'choice' in needs && needs.choice ? title : promptOf(text, needs),
    log: logLines(openLog(rolls, secretEntries({ cast: [] }, actor.uuid)), {
      text,
      context,
      started,
      itemized: true,
      targets: false,
    }),
  };
  const form =
    needs.kind === 'choice'
      ? choiceForm(actor, needs, paused, options, heading)
      : allocationForm(needs, fields, heading);
  return prompt<PauseResponse>({
    ...form,
    title: titleFor(actor, paused.state.input.action),
    extras: [
      ...(mayGoBack ? [{ value: '#back', label: localize('OCF.Ui.Back') }] : []),
      ...(needs.kind === 'choice' && needs.recommended !== undefined
        ? [{ value: '#rest', label: localize('OCF.Rolling.TakeRest') }]
        : []),
    ],
    width: 440,
    read(element, button) {
      if (button === '#back') return 'back';
      if (button === '#rest') return 'rest';
      const answer = form.read(element, button);
      check(answer);
      return answer;
    },
  });
}
