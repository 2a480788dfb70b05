import type { Server as HttpServer } from 'node:http';
import { Server, type Socket } from 'socket.io';
import * as v from 'valibot';
import {
  childOf,
  type Data,
  type DocumentName,
  isData,
  isDocumentName,
  isSource,
  isUserKey,
  type Manifest,
  type Reply,
  type Seed,
  type ServerEvents,
  type Source,
  USERS,
} from '../shared/index.ts';
import { admitter, type Visitor } from './admission.ts';
import { isFromOwnPage } from './own-pages.ts';
import { storeUpload, type UploadPlace } from './storage.ts';
import type { WorldStore } from './world-store.ts';

const MAX_MESSAGE_BYTES = 100_000_000;

/** The room of the pages that have been welcomed. */
const JOINED = 'joined';

const NameShape = v.custom<DocumentName>(isDocumentName, 'Unknown kind of document');
const BatchShape = v.array(
  v.object({
    action: v.picklist(['create', 'update', 'delete']),
    documentName: NameShape,
    parent: v.array(v.tuple([NameShape, v.string()])),
    entries: v.array(v.custom<Source>(isSource, 'A document needs an _id')),
    options: v.custom<Data>(isData, 'Options must be an object'),
  }),
);

type ClientEvents = Record<
  'modify' | 'upload' | 'relay' | 'seeded',
  (first: unknown, second: unknown) => void
>;
type Client = Socket<ClientEvents, ServerEvents, object, { user: Source }>;

/** The socket server of a table. */
export type TableSockets = Server<ClientEvents, ServerEvents, object, { user: Source }>;

interface Hosted {
  store: WorldStore;
  seed: Seed;
  /** The path of the table's page, with a slash at each end. */
  root: string;
  worldId: string;
  uploads: UploadPlace;
  modules: Manifest[];
}

function refusal(error: unknown): Reply<never> {
  return { error: error instanceof Error ? error.message : String(error) };
}

function answer(callback: unknown, reply: Reply<unknown>): void {
  if (typeof callback === 'function') callback(reply);
}

function serve(client: Client, { store, uploads, modules }: Hosted): void {
  const { user } = client.data;
  // Answered in the same tick as the write, so that every client learns of batches in one order.
  client.on('modify', (payload, callback) => {
    try {
      const operations = v.parse(BatchShape, payload);
      const time = store.advanceTimeFor(user, operations);
      if (time) client.nsp.to(JOINED).emit('modified', time);
      const modification = store.modify(user, operations);
      client.to(JOINED).emit('modified', modification);
      answer(callback, { result: modification });
    } catch (error) {
      answer(callback, refusal(error));
    }
  });
  client.on('upload', (payload, callback) => {
    storeUpload(uploads, user, payload).then(
      (result) => answer(callback, { result }),
      (error: unknown) => answer(callback, refusal(error)),
    );
  });
  client.on('relay', (channel, data) => {
    const channels = [
      'userActivity',
      ...modules.filter(({ socket }) => socket).map(({ id }) => `module.${id}`),
    ];
    if (typeof channel === 'string' && channels.includes(channel)) {
      client.to(JOINED).emit('relay', channel, data, user._id);
    }
  });
}

/** Lets the table's own pages join, write documents, upload files and message each other. */
export function openSockets(http: HttpServer, hosted: Hosted): TableSockets {
  const io: TableSockets = new Server(http, {
    path: `${hosted.root}socket.io`,
    serveClient: false,
    transports: ['websocket'],
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
    // A page that is busy, or paused in a debugger, is not gone.
    pingTimeout: 300_000,
    allowRequest: (request, decide) => decide(null, isFromOwnPage(request)),
  });
  const activeUserIds = () =>
    [...io.sockets.sockets.values()]
      .filter(({ rooms }) => rooms.has(JOINED))
      .map(({ data }) => data.user._id);
  const admit = admitter(hosted.store, hosted.seed);

  function welcome(client: Client, seed?: Seed): void {
    const userId = client.data.user._id;
    const { store, worldId, modules } = hosted;
    void client.join(JOINED);
    client.emit('welcome', {
      userId,
      activeUserIds: activeUserIds(),
      worldId,
      world: store.world,
      modules,
      seed,
    });
    client.to(JOINED).emit('presence', userId, true);
    client.on('disconnect', () => io.to(JOINED).emit('presence', userId, activeUserIds().includes(userId)));
    serve(client, hosted);
  }

  io.use((client, next) => {
    const key: unknown = client.handshake.auth.user;
    const user = isUserKey(key) && childOf(hosted.store.world, 'User', USERS[key]._id);
    if (!user) return next(new Error(`There is no such user. Join as ${Object.keys(USERS).join(', ')}.`));
    client.data.user = user;
    next();
  });
  io.on('connection', (client) => {
    const visitor: Visitor = {
      isSeeder: client.handshake.auth.seeding === true,
      welcome: (seed) => welcome(client, seed),
      askToSeed: () => client.emit('seed'),
      dismiss: () => client.disconnect(),
      onSeeded: (listener) => client.once('seeded', listener),
      onLeave: (listener) => client.once('disconnect', listener),
    };
    admit(visitor);
  });
  return io;
}
