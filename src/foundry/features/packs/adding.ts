// Adds packs to the world, one import at a time. It also keeps the progress and the report that the list of packs
// shows.
import { fitsShape, languageTagShape } from '../../../engine/index.ts';
import type { Wanted } from '../../../sources/fetching/fetch-packs.ts';
import type { PackBundle } from '../../../sources/index.ts';
import { localize, messageOf, Refusal, reporting } from '../../core/base/index.ts';
import { nameOfPack } from '../../core/registry/index.ts';
import { problemLines, readFiles, type ImportStatus, type PickedFile } from '../../core/ui/files.ts';
import { welcomeAddOns } from './campaign.ts';
import { importPacks } from './importing.ts';
import type { PackInput, PackProgress } from './reading.worker.ts';
import { packAddress, packLanguages } from './store.ts';
import { findUpdates } from './updates.ts';

let status: ImportStatus = {};
let stopping = new AbortController();
const listeners: (() => void)[] = [];

function show(now: ImportStatus): void {
  status = now;
  for (const listener of listeners) listener();
}

/** What `transfer/status` shows of the present or the last job. */
export const statusNow = () => status;

/** Calls a function whenever the status changes. */
export const onStatus = (listener: () => void) => void listeners.push(listener);

/** Drops the report of a job that has ended. */
export function forgetStatus(): void {
  if (!status.busy) status = {};
}

/** Stops a download. Nothing is added. */
export const stopAdding = () => stopping.abort();

function begin(activity?: string): void {
  if (!game.user.isGM) throw new Refusal('OCF.Fetching.GMOnly');
  if (status.busy) throw new Refusal('OCF.Fetching.Busy');
  stopping = new AbortController();
  show({ busy: true, activity });
}

function onProgress(progress: PackProgress): void {
  if ('done' in progress)
    return show({ ...status, percent: Math.round((progress.done / progress.total) * 100) });
  const file = progress.url.replace(packAddress.get().trim(), '');
  show({
    busy: true,
    activity: localize('OCF.Fetching.Progress', { file, size: Math.round(progress.bytes / 1000) }),
  });
}

/** A pack's name and version, as the user reads them. */
export const titleOf = ({ release: { manifest } }: PackBundle) =>
  `${nameOfPack(manifest)} ${manifest.version}`;

/** A pack's licence, with its credit line. */
export function licenceOf(bundle: PackBundle): string {
  const { license, credit = '' } = bundle.release.manifest;
  return `${localize('OCF.Fetching.Licence', { pack: titleOf(bundle), licence: license })} ${credit}`.trim();
}

/** `mayAsk` is whether to offer the GM to turn a new add-on on for the characters that exist already. */
interface Welcome {
  mayAsk?: boolean;
}

async function add(inputOf: () => Promise<PackInput>, isFetched: boolean, { mayAsk = true }: Welcome) {
  const advice = isFetched ? [localize('OCF.Fetching.AddAFile')] : [];
  try {
    const { added, problems } = await importPacks(await inputOf(), { onProgress, signal: stopping.signal });
    const packs = added.map(titleOf).join(', ');
    show({
      summary: localize(packs ? 'OCF.PackList.Added' : 'OCF.PackList.NotAdded', { packs }),
      problems: problemLines(problems),
      notes: packs && isFetched ? added.map(licenceOf) : advice,
    });
    await reporting(() => welcomeAddOns(added, { mayAsk }));
  } catch (error) {
    show({ summary: `${localize('OCF.PackList.NotAdded')} ${messageOf(error)}`, notes: advice });
  }
}

/** Adds the packs among some files. */
export async function addFiles(picked: readonly PickedFile[], welcome: Welcome = {}): Promise<void> {
  if (picked.length === 0) return;
  begin();
  const name = picked[0]?.path.split('/')[0] ?? '';
  await add(async () => ({ name, files: await readFiles(picked) }), false, welcome);
}

/** The GM's language, and those that the settings name for the players. */
function languages(): string[] {
  const typed = packLanguages
    .get()
    .replaceAll('_', '-')
    .split(/[\s,;]+/);
  const tags = [game.i18n.lang, ...typed].map((tag) =>
    tag.replace(/^[a-z]+/i, (first) => first.toLowerCase()),
  );
  return tags.filter((tag) => fitsShape(languageTagShape, tag));
}

/** Fetches packs, with their text and their dependencies, and adds them. */
export async function fetchPacks(wanted: Wanted[], welcome: Welcome = {}): Promise<void> {
  const others = status.updates?.filter(({ source }) => !wanted.some((one) => one.source === source));
  begin(localize('OCF.Fetching.Starting', { source: wanted.map(({ source }) => source).join(', ') }));
  await add(async () => ({ wanted, address: packAddress.get(), languages: languages() }), true, welcome);
  // Fetching one update must not take the other updates off the list.
  if (!status.busy) show({ ...status, updates: others });
}

/** Looks for newer versions of the world's packs, and lists each with a button that fetches it. */
export async function checkForUpdates(): Promise<void> {
  begin();
  show(await findUpdates().catch((error: unknown) => ({ summary: messageOf(error) })));
}
