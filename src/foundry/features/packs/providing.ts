// Gets the packs that imported characters pin: from their export files, or by asking the GM.
import rcompare from 'semver/functions/rcompare.js';
import { remembered, upgrade, type Pin } from '../../../engine/index.ts';
import { officialPackage } from '../../../sources/fetching/official.ts';
import { isWebAddress } from '../../../sources/fetching/whereabouts.ts';
import {
  isListedPack,
  type CharacterSource,
  type ListedPack,
  type Problem,
  type SourceFile,
} from '../../../sources/index.ts';
import { localize, Refusal } from '../../core/base/index.ts';
import {
  findPack,
  gameFor,
  newestPins,
  pinKey,
  pinsLoaded,
  registeredPacks,
} from '../../core/registry/index.ts';
import { entered, type Control } from '../../core/ui/controls.ts';
import { pickFiles, problemLines } from '../../core/ui/files.ts';
import { prompt } from '../../core/ui/prompt.ts';
import { addFiles, fetchPacks, licenceOf, statusNow } from './adding.ts';
import { welcomeAddOns } from './campaign.ts';
import { importPacks } from './importing.ts';
import { showPacks } from './list.ts';
import { sourceOf } from './updates.ts';
import { named } from './upgrades.ts';
import { versions } from './upgrading.ts';

const MOST_NAMES = 3;

/** The characters whose packs are all there now, with the problems and notes for the import's report. */
export interface Provided {
  sources: CharacterSource[];
  problems: Problem[];
  /** The licences of the packs that came out of the files. */
  notes: string[];
}

/** A pack that an imported character needs, and that the world lacks or has with different content. */
interface Lack {
  pack: ListedPack;
  /** The export file that embeds it. */
  file?: SourceFile;
  users: CharacterSource[];
}

/** Hashing a large pack takes a moment, so each is compared once. */
const verdicts = new WeakMap<ListedPack, WeakMap<object, boolean>>();

function isHeld(pack: ListedPack): boolean {
  const held = findPack(pack);
  if (!held) return false;
  const known = remembered(verdicts, pack, () => new WeakMap<object, boolean>());
  return remembered(known, held.release, () => isListedPack(held, pack));
}

function lacksOf(sources: readonly CharacterSource[]): Lack[] {
  const lacks = new Map<string, Lack>();
  for (const source of sources) {
    for (const pin of source.character.packs) {
      const pack: ListedPack = source.exported?.packs.find((one) => pinKey(one) === pinKey(pin)) ?? pin;
      const file = pack.release && source.exported?.file;
      if (isHeld(pack)) continue;
      const lack = remembered(lacks, pinKey(pin), (): Lack => ({ pack, users: [] }));
      lack.users.push(source);
      if (file && !lack.file) Object.assign(lack, { pack, file });
    }
  }
  return [...lacks.values()];
}

/** Adds the packs that are embedded. */
async function addEmbedded(lacks: readonly Lack[], provided: Provided): Promise<void> {
  for (const file of new Set(lacks.flatMap((lack) => lack.file ?? []))) {
    const keys = lacks.filter((lack) => lack.file === file).map(({ pack }) => pinKey(pack));
    const { added, problems } = await importPacks(
      { name: file.path, files: [file] },
      { keeps: ({ release }) => keys.includes(pinKey(release.manifest)) },
    );
    provided.problems.push(...problems.filter(({ severity }) => severity === 'error'));
    provided.notes.push(...added.map(licenceOf));
    await welcomeAddOns(added, { mayAsk: false }).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      provided.notes.push(error.message);
    });
  }
}

/** The world's newest version of a pack. */
const otherVersionOf = ({ id }: Pin) =>
  registeredPacks()
    .flatMap(({ release: { manifest } }) => (manifest.id === id ? manifest.version : []))
    .sort(rcompare)[0];

function lineFor({ pack, users }: Lack): string {
  const files = [...new Set(users.map(({ locate }) => locate([]).file))];
  const names = files.slice(0, MOST_NAMES).join(', ') + (files.length > MOST_NAMES ? ', …' : '');
  const version = otherVersionOf(pack);
  const kind = findPack(pack) ? 'Differs' : version === undefined ? 'Missing' : 'OtherVersion';
  return localize(`OCF.Providing.${kind}`, { names, pack: named(pack), version: String(version) });
}

/**
 * What to suggest fetching a pack from. A package name is preferred: it goes to the server in the GM's settings,
 * whereas an address in a file could lead anywhere.
 */
function likelySource({ id, url = '' }: ListedPack): string {
  return officialPackage(id) ?? sourceOf(id).package ?? (isWebAddress(url) ? url : '');
}

interface Way {
  button: string;
  sources: Map<Lack, string>;
}

function ask(lacks: readonly Lack[], failure: ReturnType<typeof statusNow>): Promise<Way | undefined> {
  const fetchable = lacks.filter(({ file, pack }) => !file || !findPack(pack));
  const controls = fetchable.map(({ pack }): Control => ({
    name: pinKey(pack),
    kind: 'text',
    label: localize('OCF.Providing.From', { pack: named(pack) }),
    hint: localize('OCF.Fetching.Source'),
    value: likelySource(pack),
  }));
  const extras = [
    fetchable.length < lacks.length && { value: 'embedded', label: localize('OCF.Providing.Embedded') },
    fetchable.length > 0 && { value: 'file', label: localize('OCF.PackList.AddFiles') },
    lacks.some(({ pack }) => otherVersionOf(pack)) && {
      value: 'own',
      label: localize('OCF.Providing.UseOwn'),
    },
    { value: 'skip', label: localize('OCF.Providing.Skip') },
  ];
  return prompt({
    title: localize('OCF.Providing.Title'),
    template: 'packs/needed',
    context: {
      lines: lacks.map(lineFor),
      controls,
      failures: failure.problems?.filter(({ isError }) => isError),
    },
    confirm: fetchable.length > 0 ? localize('OCF.Fetching.Fetch') : undefined,
    extras: extras.filter((extra) => extra !== false),
    width: 520,
    read(form, button) {
      const typed = fetchable.map((lack) => [lack, entered(form, pinKey(lack.pack))] as const);
      const sources = new Map(typed.filter(([, source]) => source !== ''));
      if (button === '' && sources.size === 0) throw new Refusal('OCF.Providing.NoSource');
      return { button, sources };
    },
  });
}

/**
 * A character that pins the world's versions of the packs whose exact versions are missing. Upgrade scripts are run.
 */
function withOwnVersions(source: CharacterSource, problems: Problem[]): CharacterSource {
  const { character, locate } = source;
  const lowest = character.packs.map((pin) => (findPack(pin) ? pin : { id: pin.id, version: '0.0.0-0' }));
  const isExact = character.packs.every(findPack);
  const packs = isExact ? character.packs : newestPins(lowest, [], (pins) => gameFor(pins).ok);
  const loaded = packs && gameFor(packs);
  if (isExact || !packs || !loaded?.ok) return { character, locate };
  // The old release is missing, so the new one stands in for it. The caller checks the result as it does any file.
  const upgraded = upgrade(loaded.ruleset, loaded.ruleset, character);
  const message = localize('OCF.Providing.Moved', { from: versions(character.packs), to: versions(packs) });
  problems.push({ ...locate([]), severity: 'warning', message });
  return { character: { ...(upgraded.ok ? upgraded.character : character), packs }, locate };
}

/** Keeps asking for packs until none is lacking, or the GM skips the rest. */
async function askForPacks(provided: Provided): Promise<void> {
  let outcome = {};
  for (let lacks = lacksOf(provided.sources); lacks.length > 0; lacks = lacksOf(provided.sources)) {
    const { button = 'skip', sources = [] } = (await ask(lacks, outcome)) ?? {};
    outcome = {};
    if (button === 'skip') return;
    if (button === 'own') {
      provided.sources = provided.sources.map((source) => withOwnVersions(source, provided.problems));
      if (lacks.every(({ pack }) => otherVersionOf(pack))) return;
    } else if (button === 'embedded') {
      const known = provided.problems.length;
      await addEmbedded(lacks, provided);
      outcome = { problems: problemLines(provided.problems.slice(known)) };
    } else {
      const picked = button === 'file' ? await pickFiles() : [];
      if (button === 'file' && picked.length === 0) continue;
      const wanted = [...sources].map(([{ pack }, source]) => ({
        source,
        pin: { id: pack.id, version: pack.version },
        integrity: pack.release ? undefined : pack.integrity,
      }));
      await showPacks();
      await (button === 'file' ? addFiles(picked, { mayAsk: false }) : fetchPacks(wanted, { mayAsk: false }));
      outcome = statusNow();
    }
  }
}

/** Adds the packs that some characters' files embed, and asks the GM about the rest. Nothing is fetched unasked. */
export async function providePacks(sources: readonly CharacterSource[]): Promise<Provided> {
  const provided: Provided = { sources: [...sources], problems: [], notes: [] };
  await pinsLoaded(sources.flatMap(({ character }) => character.packs));
  if (game.user.isGM) {
    await addEmbedded(
      lacksOf(sources).filter(({ pack }) => !findPack(pack)),
      provided,
    );
    // If an embedded pack could not be read, the report says why, and the GM is not asked to fetch it.
    if (provided.problems.length === 0) await askForPacks(provided);
  }
  const lacks = lacksOf(provided.sources);
  for (const { pack, users } of lacks) {
    const message = localize(findPack(pack) ? 'OCF.Providing.Skipped' : 'OCF.Providing.Lacking', {
      pack: named(pack),
    });
    const places = users.map(({ locate, character }) =>
      locate(['packs', character.packs.findIndex(({ id }) => id === pack.id)]),
    );
    provided.problems.push(...places.map((place): Problem => ({ ...place, severity: 'error', message })));
  }
  if (lacks.length > 0)
    provided.notes.push(localize(game.user.isGM ? 'OCF.Providing.Later' : 'OCF.Providing.AskGM'));
  return {
    ...provided,
    sources: provided.sources.filter((one) => !lacks.some(({ users }) => users.includes(one))),
  };
}
