import {
  type Data,
  type DocumentName,
  expandObject,
  type Operation,
  randomID,
  type Source,
} from '../../shared/index.ts';
import { request } from '../core/connection.ts';
import { CONFIG, game } from '../core/globals.ts';
import { Hooks } from '../core/hooks.ts';
import { escapeHTML } from '../core/html.ts';
import { notifications } from '../core/notifications.ts';
import { isEmpty } from '../data/objects.ts';
import { cleanChanges, differenceOf } from './difference.ts';
import type { Document } from './document.ts';
import { receive, STEP_NAMES } from './receiving.ts';
import { embeddedIn, listedUnder } from './schema.ts';
import { childDocument } from './uuid.ts';

/** The options of a write. Those that Foundry does not know travel with it to every page's hooks. */
export interface WriteOptions extends Data {
  parent?: Document | null;
  pack?: string | null;
}

/** A write, as `modifyBatch` takes it. */
interface Write extends WriteOptions {
  action: Operation['action'];
  documentName: DocumentName;
  data?: (Data | Document)[];
  updates?: Data[];
  ids?: string[];
}

/** One document's part of a write, before anyone has had the chance to veto it. */
interface Attempt {
  document: Document;
  /** What the `pre` steps are given before the options. */
  args: Data[];
  /** What to send, if anything, after those steps. */
  entry(): Source | undefined;
}

const DEFAULTS = { create: { renderSheet: false }, update: { diff: true, recursive: true }, delete: {} };

function withoutChildIds(name: DocumentName, data: Data): Data {
  const children = embeddedIn(name).map(([inner, key]) => [
    key,
    listedUnder(data, key).map(({ _id, ...child }) => withoutChildIds(inner, child)),
  ]);
  return { ...data, ...Object.fromEntries(children) };
}

function creation({ documentName, parent, pack }: Write, given: Data | Document, options: Data): Attempt {
  const { documentClass } = CONFIG[documentName];
  const { _id, ...data } = expandObject(given instanceof documentClass ? given.toObject() : given);
  const kept = options.keepEmbeddedIds === false ? withoutChildIds(documentName, data) : data;
  const document = new documentClass({ ...kept, _id: options.keepId ? _id : null }, { parent, pack });
  return {
    document,
    args: [data],
    entry: () => ({ ...document.toObject(), _id: document.id ?? randomID() }),
  };
}

function existing({ documentName, parent, pack }: Write, id: unknown): Document {
  const document = childDocument(parent ?? null, documentName, String(id), pack);
  if (!document) throw new Error(`${documentName} "${String(id)}" does not exist!`);
  return document;
}

function update(document: Document, given: Data, options: Data): Attempt {
  const changes = cleanChanges(document, expandObject(given));
  const entry = () => {
    const difference = differenceOf(document, expandObject(changes), options);
    return isEmpty(difference) ? undefined : { ...difference, _id: document.id };
  };
  return { document, args: [changes], entry };
}

/** A function for each document that makes its attempt. They are called one by one, as each may throw on invalid data. */
function attemptsOf(write: Write, options: Data): (() => Attempt)[] {
  const { action, data = [], updates = [], ids = [] } = write;
  if (action === 'create') return data.map((given) => () => creation(write, given, options));
  const changes: Data[] = action === 'update' ? updates : ids.map((_id) => ({ _id }));
  return changes.map((given) => {
    const document = existing(write, given._id);
    if (action === 'update') return () => update(document, given, options);
    return () => ({ document, args: [], entry: () => ({ _id: document.id }) });
  });
}

async function isAllowed({ action, documentName }: Write, { document, args }: Attempt, options: Data) {
  const step = STEP_NAMES[action];
  if ((await document._step(`_pre${step}`, ...args, options, game.user)) === false) return false;
  return (
    Boolean(options.noHook) ||
    Hooks.call(`pre${step}${documentName}`, document, ...args, options, game.userId)
  );
}

/** Runs a write's `pre` steps. Alone, it goes on without a document that is vetoed or invalid; in a batch it cannot. */
async function prepare(write: Write, inBatch: boolean): Promise<Operation | undefined> {
  const { action, documentName, parent = null, data, updates, ids, ...given } = write;
  const options = { action, parent, render: true, modifiedTime: Date.now(), ...DEFAULTS[action], ...given };
  const entries: Source[] = [];
  for (const makeAttempt of attemptsOf(write, options)) {
    try {
      const attempt = makeAttempt();
      const allowed = await isAllowed(write, attempt, options);
      if (!allowed && inBatch) return undefined;
      const entry = allowed && attempt.entry();
      if (entry) entries.push(entry);
    } catch (error) {
      if (inBatch) throw error;
      Hooks.onError(`${documentName} ${action}`, error);
      notifications.error(escapeHTML(error));
    }
  }
  return {
    action,
    documentName,
    parent: parent?._path ?? [],
    entries,
    options: { ...options, parent: undefined },
  };
}

async function send(operations: Operation[]): Promise<Document[][]> {
  if (operations.every(({ entries }) => entries.length === 0)) return operations.map(() => []);
  try {
    return await request('modify', operations, (modification) => {
      if (modification.error) notifications.error(escapeHTML(modification.error));
      return receive(modification);
    });
  } catch (error) {
    notifications.error(escapeHTML(error instanceof Error ? error.message : error));
    throw error;
  }
}

/** Makes one write, and gives the documents that it changed. */
export async function write(given: Write): Promise<Document[]> {
  const operation = await prepare({ ...given, pack: given.parent?.pack ?? given.pack }, false);
  return operation ? (await send([operation])).flat() : [];
}

/**
 * Foundry's `modifyBatch`: one request, which a veto or a failed check cancels whole. No write sees the result of an
 * earlier one, and none is given its parent's `pack`. If a write fails after the checks, the earlier ones stay.
 */
export async function modifyBatch(writes: Write[]): Promise<Document[][]> {
  const operations: Operation[] = [];
  for (const given of writes) {
    const operation = await prepare(given, true);
    if (!operation) return [];
    operations.push(operation);
  }
  return send(operations);
}
