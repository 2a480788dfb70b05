import { isRecord, manifestShape, shapeProblems, type PackRelease, type Pin } from '../../engine/index.ts';
import type { PackBundle } from '../../sources/index.ts';
import { localize, logFailure, messageOf, notify, Refusal } from '../base/index.ts';
import { loadOrder, loadOrders } from './load-order.ts';

type GivenPack = PackRelease | (Pick<PackBundle, 'release'> & Partial<PackBundle>);

/** A release, or a release with its ready-made characters and vocabulary, now or once it has been fetched. */
export type PackRegistration = GivenPack | Promise<GivenPack>;

/** A pack that characters can pin. */
export interface RegisteredPack extends PackBundle {
  /** The name of the source that gave it. */
  source: string;
}

const sources = new Map<string, RegisteredPack[]>();
const latestLoad = new Map<string, Promise<void>>();
const listeners: (() => void)[] = [];
let byPin = new Map<string, RegisteredPack>();

/** The key of one version of one pack. */
export const pinKey = ({ id, version }: Pin) => `${id}@${version}`;

/** Only the manifest is checked here: `loadRuleset` checks the rest when a character needs the pack. */
function toPack(given: GivenPack, source: string): RegisteredPack {
  const bundle = isRecord(given) && 'release' in given ? given : { release: given };
  const [problem] = shapeProblems(
    manifestShape,
    isRecord(bundle.release) ? bundle.release.manifest : undefined,
  );
  if (problem)
    throw new Refusal('OCF.Packs.NotAPack', {
      problem: `${['manifest', ...problem.at].join('.')} ${problem.message}`,
    });
  return { characters: [], ...bundle, source };
}

function leaveOut(source: string, error: unknown): [] {
  logFailure(`A pack from "${source}" was left out`, error);
  if (game.user.isGM) notify('error', localize('OCF.Packs.LeftOut', { source, reason: messageOf(error) }));
  return [];
}

async function gather(
  source: string,
  given: PackRegistration[] | Promise<PackRegistration[]>,
): Promise<RegisteredPack[]> {
  const read = async (pack: PackRegistration) => toPack(await pack, source);
  const packs = await Promise.resolve(given).catch((error: unknown) => leaveOut(source, error));
  const results = await Promise.all(
    packs.map((pack) => read(pack).catch((error: unknown) => leaveOut(source, error))),
  );
  return results.flat();
}

/** Replaces the packs of one source. One that fails is reported and left out. Call it at `setup`, and at will later. */
export function setPackSource(
  source: string,
  given: PackRegistration[] | Promise<PackRegistration[]>,
): Promise<void> {
  // Holding the source's place makes the order of sources the same on every client.
  if (!sources.has(source)) sources.set(source, []);
  const load: Promise<void> = gather(source, given).then((packs) => {
    if (latestLoad.get(source) !== load) return;
    latestLoad.delete(source);
    sources.set(source, packs);
    byPin = new Map([...sources.values()].flat().map((pack) => [pinKey(pack.release.manifest), pack]));
    for (const listener of listeners) listener();
  });
  latestLoad.set(source, load);
  return load;
}

/** Whether packs may still arrive. Before `setup` no source has even started. */
export const isLoading = () => sources.size === 0 || latestLoad.size > 0;

/** Resolves once every source has answered. */
export async function packsLoaded(): Promise<void> {
  if (sources.size === 0) await new Promise<void>((resolve) => listeners.push(resolve));
  while (latestLoad.size > 0) await Promise.all(latestLoad.values());
}

/** Calls a function whenever a source has answered. */
export function onPacksChanged(listener: () => void): void {
  listeners.push(listener);
}

/** Every version of every pack. Where two sources give the same version, the later source's counts. */
export const registeredPacks = (): RegisteredPack[] => [...byPin.values()];

/** The pack that a pin names. */
export const findPack = (pin: Pin): RegisteredPack | undefined => byPin.get(pinKey(pin));

/** What a new character can play: for each pack its pins in load order, the pack itself last. */
export const gamesOnOffer = (): Pin[][] =>
  loadOrders(registeredPacks().map(({ release }) => release.manifest));

/** One version of a pack after all that it needs; nothing if any of that is missing. */
export const loadOrderOf = ({ id, version }: Pin): Pin[] | undefined =>
  loadOrder(
    registeredPacks().map(({ release }) => release.manifest),
    id,
    version,
  );
