import valid from 'semver/functions/valid.js';
import {
  characterShape,
  isRecord,
  shapeProblems,
  SPEC_VERSION,
  supportsSpecVersion,
  type Character,
  type Homebrew,
} from '../../../engine/index.ts';
import { actorAt, localize, messageOf, MODULE_ID } from '../base/index.ts';
import { withInherited } from '../homebrew/borrowed.ts';
import { findDamage, FORMAT, readStored, toFile, type ActorSource, type Stored } from '../mapping/index.ts';
import { describeDamage } from './damage.ts';
import { engineId, engineIdAt } from './identity.ts';

/** Why documents, or a file, hold no character that this version can work with. */
export interface Unreadable {
  ok: false;
  cause: 'no-game' | 'newer-format' | 'newer-spec' | 'broken-data';
  reason: string;
  /** As much of a file as could be read: enough to export. */
  file?: Record<string, unknown>;
}

/** Documents that hold a character. */
export interface Readable {
  ok: true;
  file: Character;
  stored: Stored;
}

/** What an actor's documents hold, before any pack is asked. */
export type Reading = Readable | Unreadable;

interface Remembered {
  stale: boolean;
  id: string;
  fingerprint: ReturnType<typeof fingerprintOf>;
  reading: Reading;
}

const readings = new WeakMap<Actor, Remembered>();

/** Why a parsed file is not a character that this version reads, if it is not. */
export function checkCharacterFile(file: unknown): Unreadable | undefined {
  const needed = isRecord(file) ? file.specVersion : undefined;
  if (typeof needed === 'string' && valid(needed) && !supportsSpecVersion(needed)) {
    const reason = localize('OCF.State.NewerSpec', { needed, known: SPEC_VERSION });
    return { ok: false, cause: 'newer-spec', reason };
  }
  const [problem] = shapeProblems(characterShape, file);
  return problem && broken(`${['file', ...problem.at].join('.')} ${problem.message}`);
}

function broken(problem: string): Unreadable {
  return { ok: false, cause: 'broken-data', reason: localize('OCF.State.Broken', { problem }) };
}

/** Names the first damaged part. The file holds what is not JSON as plain text, so that it can be exported. */
function damaged(source: ActorSource, id: string, otherwise: Unreadable): Unreadable {
  try {
    const { damage, file } = findDamage(source);
    const [first] = damage;
    if (!first) return otherwise;
    const words = { first: describeDamage(source, first), count: damage.length - 1 };
    const reason = localize(damage.length > 1 ? 'OCF.Damage.FoundMore' : 'OCF.Damage.Found', words);
    return { ok: false, cause: 'broken-data', reason, file: { ...file, id } };
  } catch (error) {
    return broken(messageOf(error));
  }
}

/** What an unlinked token's base actor has as homebrew, where the token has other homebrew of its own. */
function overriddenHomebrew(actor: Actor): Homebrew | undefined {
  const [own, base] = [actor, actor.token?.baseActor].map(
    (holder) => (holder?._source.system as { homebrew?: string } | undefined)?.homebrew,
  );
  const reading =
    base && base !== own && actor.token?.baseActor ? readActor(actor.token.baseActor) : undefined;
  return reading?.ok ? reading.file.homebrew : undefined;
}

/** What a reading takes besides the actor's own data. */
interface Besides {
  /** The base actor's homebrew, for an unlinked token that has its own too. */
  inherited?: Homebrew;
  /** The copies of the last reading, if no Item has changed since. */
  copies?: Stored['copies'];
}

function readFile(source: ActorSource, id: string, { inherited, copies }: Besides): Reading {
  try {
    const stored = readStored(source, engineIdAt, copies);
    if (stored.system.packs.length === 0)
      return { ok: false, cause: 'no-game', reason: localize('OCF.State.NoGame') };
    const file = { ...toFile(stored), id };
    const unreadable = checkCharacterFile(file);
    if (unreadable?.cause === 'broken-data') return damaged(source, id, { ...unreadable, file });
    if (unreadable) return { ...unreadable, file };
    return {
      ok: true,
      file: inherited ? withInherited(file as Character, inherited) : (file as Character),
      stored,
    };
  } catch (error) {
    return damaged(source, id, broken(messageOf(error)));
  }
}

function read(source: ActorSource, id: string, format: number, besides: Besides): Reading {
  const reading = readFile(source, id, besides);
  if (format <= FORMAT) return reading;
  const reason = localize('OCF.State.NewerFormat', { format, known: FORMAT });
  return { ok: false, cause: 'newer-format', reason, file: reading.file };
}

/** An unlinked token reads its base actor's data too, whatever format its own part was stamped with. */
function formatOf(actor: Actor): number {
  const stamps = [actor, actor.token?.baseActor].map((holder) => {
    const system: unknown = holder?._source.system;
    return (isRecord(system) && Number(system.format)) || 0;
  });
  return Math.max(...stamps);
}

/** Foundry stores an `origin` relative to the effect where it can. */
function withFullOrigin(effect: ActiveEffect) {
  const { _source: source, origin } = effect;
  return source.origin?.startsWith('.') ? { ...source, origin: actorAt(origin, effect)?.uuid } : source;
}

/** An actor's source data, not a copy: do not change it. */
export function sourceOf(actor: Actor) {
  return {
    system: actor._source.system,
    items: actor.items.contents.map((item) => item._source),
    effects: actor.effects.contents.map(withFullOrigin),
  };
}

/** All that the module reads or shows of an actor. A change to anything else keeps its reading. */
function fingerprintOf(actor: Actor, { system, items, effects }: ReturnType<typeof sourceOf>) {
  const { name, img, ownership, flags } = actor._source;
  const rest = JSON.stringify([
    [name, img, ownership, formatOf(actor), system, (flags as Record<string, unknown>)[MODULE_ID]],
    effects.map((effect) => [effect._id, effect.img, effect.disabled, effect.origin, effect.system]),
  ]);
  return { rest, items: JSON.stringify(items.map((item) => [item._id, item.type, item.img, item.system])) };
}

/** Notes that an actor's documents may have changed. */
export function markStale(actor: Actor): void {
  const known = readings.get(actor);
  if (known) known.stale = true;
}

/** Reads an actor's documents. The result is the same object until they change. */
export function readActor(actor: Actor): Reading {
  const known = readings.get(actor);
  const id = engineId(actor);
  if (known?.id === id && !known.stale) return known.reading;

  const source = sourceOf(actor);
  const fingerprint = fingerprintOf(actor, source);
  const withSameItems = known?.fingerprint.items === fingerprint.items ? known : undefined;
  const copies = withSameItems?.reading.ok ? withSameItems.reading.stored.copies : undefined;
  const reading =
    withSameItems?.id === id && withSameItems.fingerprint.rest === fingerprint.rest
      ? withSameItems.reading
      : read(source, id, formatOf(actor), { inherited: overriddenHomebrew(actor), copies });
  readings.set(actor, { stale: false, id, fingerprint, reading });
  return reading;
}
