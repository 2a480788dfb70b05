import {
  BoundedMap,
  loadLeniently,
  type PackRelease,
  type Pin,
  type Ruleset,
} from '../../../engine/index.ts';
import { createText, type Text } from '../../../text/index.ts';
import { localize } from '../base/index.ts';
import { gameAmong } from './add-ons.ts';
import { fetchSuperseded } from './bundled.ts';
import { isInUse, tellGM } from './faults.ts';
import { findPack, isLoading, pinKey, registeredPacks, shelf } from './registry.ts';

/** Some packs, loaded, with their text in the user's language. */
export interface Game {
  ok: true;
  ruleset: Ruleset;
  text: Text;
  /** What a newer check would refuse the packs for. They are played all the same, since the world holds them. */
  warnings: string[];
}

/** A game, or why there is none. */
export type GameResult =
  Game | { ok: false; cause: 'loading' | 'missing-pack' | 'broken-pack'; reason: string };

const MAX_RULESETS = 64;
const MOST_PROBLEMS = 3;
const loaded = new BoundedMap<string, { releases: PackRelease[]; result: GameResult }>(MAX_RULESETS);

const listed = (pins: readonly Pin[]) => pins.map(({ id, version }) => `${id} ${version}`).join(', ');

function broken(problems: string[]): GameResult {
  return {
    ok: false,
    cause: 'broken-pack',
    reason: localize('OCF.Packs.Broken', { problems: problems.join(' ') }),
  };
}

function load(releases: PackRelease[]): GameResult {
  const faults = releases.flatMap(({ manifest }) => {
    const fault = findPack(manifest)?.fault;
    return fault === undefined || isInUse(manifest) ? [] : `${manifest.id}: ${fault}.`;
  });
  if (faults.length > 0) return broken(faults);
  const languages = [game.i18n.lang];
  // Skip the checks only for a first pack without dependencies. Any other was checked on top of packs that may have
  // changed since.
  const [first] = releases.map(({ manifest }) => manifest);
  const isTrusted = first && findPack(first)?.isChecked && Object.keys(first.dependencies ?? {}).length === 0;
  const result = loadLeniently(releases, isTrusted ? 1 : 0);
  const text = createText({ ruleset: result.ok ? result.ruleset : undefined, languages });
  const problems = (result.ok ? result.warnings : result.errors)
    .slice(0, MOST_PROBLEMS)
    .map((error) => text.error(error));
  if (!result.ok) return broken(problems);
  if (problems.length > 0) {
    const packs = listed(releases.map(({ manifest }) => manifest));
    tellGM('warn', () => localize('OCF.Packs.Tolerated', { packs, problems: problems.join(' ') }));
  }
  return { ok: true, ruleset: result.ruleset, text, warnings: problems };
}

function missing(pins: readonly Pin[]): GameResult {
  fetchSuperseded(pins);
  if (isLoading()) return { ok: false, cause: 'loading', reason: localize('OCF.Packs.Loading') };
  const others = registeredPacks()
    .map(({ release }) => release.manifest)
    .filter(({ id }) => pins.some((pin) => pin.id === id));
  const reasons = [localize('OCF.Packs.Missing', { packs: listed(pins) })];
  if (others.length > 0) reasons.push(localize('OCF.Packs.OtherVersions', { packs: listed(others) }));
  return { ok: false, cause: 'missing-pack', reason: reasons.join(' ') };
}

/** The game that some pins name. It is loaded on first use, and is the same object until one of its packs changes. */
export function gameFor(pins: readonly Pin[]): GameResult {
  const releases = pins.flatMap((pin) => findPack(pin)?.release ?? []);
  if (releases.length < pins.length) return missing(pins.filter((pin) => !findPack(pin)));

  const key = pins.map(pinKey).join(' ');
  const known = loaded.get(key);
  if (known?.releases.every((release, at) => release === releases[at])) return known.result;
  const result = load(releases);
  loaded.set(key, { releases, result });
  return result;
}

/** Has every game loaded and worded anew on its next use. */
export function forgetGames(): void {
  loaded.clear();
}

/** A pack's name in the user's language, as one version has it or else the newest. It needs no ruleset. */
export function nameOfPack({ id, version }: Pick<Pin, 'id'> & Partial<Pin>): string {
  const release = (version === undefined ? undefined : findPack({ id, version })?.release) ?? shelf().get(id);
  return release ? createText({ releases: [release], languages: [game.i18n.lang] }).pack(id) : id;
}

/** The name of the game that some pins play. */
export function nameOfGame(pins: readonly Pin[]): string {
  const pin = gameAmong(shelf(), pins);
  return pin ? nameOfPack(pin) : '';
}
