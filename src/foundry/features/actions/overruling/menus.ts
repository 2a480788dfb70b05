// The menus with which a GM overrules a card.
import { getOwn, mapValues, type Ruleset } from '../../../../engine/index.ts';
import { charactersOf, localize, Refusal } from '../../../core/base/index.ts';
import { dataAround } from '../../../core/ui/clicks.ts';
import { entered, type Control } from '../../../core/ui/controls.ts';
import { openMenu, type MenuItem } from '../../../core/ui/menu.ts';
import { prompt } from '../../../core/ui/prompt.ts';
import {
  amountParts,
  actionDefinition,
  gameOfCard,
  isAt,
  nameIn,
  othersIn,
  placesIn,
  recordOf,
  replyCard,
  roleForTargets,
  roleName,
  rolesOf,
  rulingsOn,
  shareAt,
  toneOf,
  totalOf,
  type RunRecord,
  type Scale,
} from '../../cards/index.ts';
import { healthIn } from './replacing.ts';
import { ruleAim, ruleAmount, ruleResult, type Aim } from './rulings.ts';

const say = (key: string, words?: Record<string, string>) => localize(`OCF.Rulings.${key}`, words);

function opened(card: ChatMessage.Stored) {
  const record = recordOf(card);
  const found = record && gameOfCard(record);
  if (!record || !found) throw new Refusal('OCF.Rolling.CardGone');
  return { card, record, ...found, placeOf: placesIn(found.text, record.run) };
}

type Opened = ReturnType<typeof opened>;

const takingBack = (label: string, run: () => unknown): MenuItem => ({ label, icon: 'fa-rotate-left', run });

/**
 * The bands that a roll can be ruled into. Where a set has successes and failures, a neutral last band only
 * means "no difficulty was given", and is left out unless this roll could fall in it.
 */
function bandsIn({ rules }: Ruleset, set: string, reachable: readonly string[]): string[] {
  const bands = getOwn(rules.resultBands, set)?.bands ?? [];
  const isIdle = (id: string) =>
    id === bands.at(-1)?.id && toneOf(id) === 'neutral' && !reachable.includes(id);
  const isJudged = bands.some(({ id }) => toneOf(id) !== 'neutral');
  return bands.map(({ id }) => id).filter((id) => !(isJudged && isIdle(id)));
}

/** Opens the bands that a roll can be made to fall in. */
export function rollMenu(card: ChatMessage.Stored, button: HTMLElement): Promise<void> {
  const { record, definitions, text, placeOf } = opened(card);
  const step = dataAround(button, 'step');
  const roll = record.log.filter((entry) => 'items' in entry).find((entry) => entry.step === step);
  const { bandSet, bands = [] } = roll?.summary ?? {};
  if (bandSet === undefined) throw new Refusal('OCF.Rolling.NotOnCard');
  const place = placeOf(step);
  const items = bandsIn(
    definitions,
    bandSet,
    bands.map(({ band }) => band),
  ).map((band): MenuItem => ({
    label: text.band(bandSet, band),
    checked: band === roll?.band,
    run: () => band !== roll?.band && ruleResult(card, place, band),
  }));
  if (rulingsOn(card).results.some((ruling) => isAt(ruling, place)))
    items.push(takingBack(say('AsRolled'), () => ruleResult(card, place)));
  return openMenu(button, items);
}

async function askAmount(title: string, label: string, value: number): Promise<Scale | undefined> {
  const step = Number.isInteger(value) ? '1' : 'any';
  const control: Control = {
    name: 'amount',
    label,
    hint: say('AmountHint'),
    kind: 'number',
    required: true,
    min: 0,
    max: 1e9,
  };
  return prompt({
    title,
    template: 'ui/form',
    context: { controls: [{ ...control, value, step }] },
    confirm: say('SetAmount'),
    width: 320,
    read: (form) => ({ amount: Number(entered(form, 'amount')) }),
  });
}

function amountItems({ card, record, text }: Opened, at: number, name: string): MenuItem[] {
  const { changes = [], scaled } = record.shares[at] ?? {};
  const parts = amountParts(changes, healthIn(record));
  if (!parts[0]) return [];
  const field = text.field(parts[0].field);
  const byFactor = (key: string, factor: number): MenuItem => ({
    label: say(key),
    checked: scaled?.factor === factor,
    run: () => ruleAmount(card, at, { factor }),
  });
  async function type(): Promise<void> {
    const scale = await askAmount(name, field, Math.abs(totalOf(parts)));
    if (scale) await ruleAmount(card, at, scale);
  }
  return [
    byFactor('Half', 0.5),
    byFactor('Double', 2),
    { label: say('Amount'), checked: scaled?.amount !== undefined, run: type },
    ...(scaled ? [takingBack(say('AmountAsRolled'), () => ruleAmount(card, at))] : []),
  ];
}

/** Menu items that change the result of a character's replies, such as a failed save to a success. */
function replyItems({ card, record, definitions, text, placeOf }: Opened, uuid: string): MenuItem[] {
  const id = record.cast.find((member) => member.uuid === uuid)?.id;
  const handoffs = record.log.filter((entry) => entry.kind === 'handoff');
  return handoffs.flatMap(({ step, participant, outcome: { result: now } }, at) => {
    const action = replyCard(record, record.replies[at])?.record.run.action.id;
    const results = action && actionDefinition(definitions, action)?.results;
    if (participant.id !== id || !results || now === undefined) return [];
    const place = placeOf(step, id);
    const was = rulingsOn(card).results.find((ruling) => isAt(ruling, place))?.was;
    const all = Array.isArray(results) ? results : bandsIn(definitions, results.bands, []);
    return all
      .filter((result) => result !== now)
      .map((result) => ({
        label: `${text.action(action)}: ${text.result(action, result)}`,
        icon: result === was ? 'fa-rotate-left' : 'fa-dice',
        run: () => ruleResult(card, place, result, now),
      }));
  });
}

function without({ participants, targets }: Aim, leaving: readonly string[]): Aim {
  const staying = (uuids: string[]) => uuids.filter((uuid) => !leaving.includes(uuid));
  return { participants: mapValues(participants, staying), targets: targets && staying(targets) };
}

/** Opens the menu of rulings for one character's row on a card. */
export function rowMenu(card: ChatMessage.Stored, button: HTMLElement): Promise<void> {
  const open = opened(card);
  const { record } = open;
  const { row = '', share } = button.closest<HTMLElement>('[data-row]')?.dataset ?? {};
  const name = row ? nameIn(record, row) : say('Title');
  const items = share === undefined ? [] : amountItems(open, shareAt(open.record, share), name);
  if (!record.answering) items.push(...replyItems(open, row));
  if (!record.answering && othersIn(record.run).includes(row))
    items.push({
      label: say('Remove'),
      icon: 'fa-user-minus',
      run: () => ruleAim(card, without(record.run, [row])),
    });
  return openMenu(button, items);
}

/** The UUIDs of the targeted characters, or else of the selected ones other than the one who acts. */
function pointedOut({ source }: RunRecord): string[] {
  const targeted = charactersOf(game.user.targets);
  const selected = charactersOf(canvas.tokens?.controlled ?? []).filter(({ uuid }) => uuid !== source);
  const actors = targeted.length > 0 ? targeted : selected;
  if (actors.length === 0) throw new Refusal('OCF.Rulings.TargetFirst');
  return actors.map(({ uuid }) => uuid);
}

function roleItems({ card, record, definitions, text }: Opened, role: string, isNamed: boolean): MenuItem[] {
  const { run } = record;
  const declared = getOwn(actionDefinition(definitions, run.action.id)?.participants, role);
  const held = (declared ? getOwn(run.participants, role) : run.targets) ?? [];
  const { max = Infinity } = declared ?? {};
  const name = roleName(text, run.action.id, role);
  function fill(kept: string[]): Promise<void> {
    const uuids = [...new Set([...kept, ...pointedOut(record)])];
    if (uuids.length > max) throw new Refusal('OCF.Rolling.TooMany', { role: name, count: max });
    const rest = without(run, uuids);
    const aim = declared ? { participants: { ...rest.participants, [role]: uuids } } : { targets: uuids };
    return ruleAim(card, { ...rest, ...aim });
  }
  const label = (key: string) => (isNamed ? `${name}: ${say(key)}` : say(key));
  const replace = { label: label('UseTargeted'), icon: 'fa-bullseye', run: () => fill([]) };
  const add = { label: label('AddTargeted'), icon: 'fa-user-plus', run: () => fill(held) };
  return held.length > 0 && held.length < max ? [add, replace] : [replace];
}

/**
 * Opens the menu that changes who takes part. A button with `data-role`, as on a card without targets, skips
 * the menu and uses the targeted tokens.
 */
export async function targetsMenu(card: ChatMessage.Stored, button: HTMLElement): Promise<void> {
  const open = opened(card);
  const roles = rolesOf(open.definitions, open.record.run.action.id);
  const aimed = button.dataset.role;
  if (aimed !== undefined) return void (await roleItems(open, aimed, false)[0]?.run(new MouseEvent('click')));
  const all = [...roles.declared, roleForTargets(roles) ?? []].flat();
  const items = all.flatMap((role) => roleItems(open, role, all.length > 1));
  const { firstAim } = rulingsOn(card);
  if (firstAim) items.push(takingBack(say('FirstTargets'), () => ruleAim(card, firstAim)));
  await openMenu(button, items);
}
