import { Gunzip, unzipSync, type UnzipFileFilter } from 'fflate';
import { parseTar } from 'nanotar';
import { isClutter, isDataFile, type SourceFile } from './files.ts';
import { enforceInputLimit } from './limits.ts';
import { whyNoArchive } from './pack-signs.ts';
import { Unreadable } from './problems.ts';

/** Small enough that one slice of a compression bomb inflates to megabytes, not gigabytes. */
const SLICE = 16 * 1024;

/** The unit of a tar archive, and the type of an entry that holds headers for all that follow. */
const BLOCK = 512;
const GLOBAL_HEADER = 'g'.charCodeAt(0);

const startsWith = (bytes: Uint8Array, ...magic: number[]) => magic.every((byte, at) => bytes[at] === byte);
const isZip = (bytes: Uint8Array) => startsWith(bytes, 0x50, 0x4b) && (bytes[2] === 3 || bytes[2] === 5);
const isGzip = (bytes: Uint8Array) => startsWith(bytes, 0x1f, 0x8b);
const isTar = (bytes: Uint8Array) => startsWith(bytes.subarray(257), 0x75, 0x73, 0x74, 0x61, 0x72);

/** An entry's path, or nothing for one that we have no use for. */
function wantedPath(archive: string, name: string): string | undefined {
  const segments = name.split(/[\\/]/);
  if (segments.includes('..') || /^([\\/]|[a-z]:)/i.test(name)) {
    throw new Unreadable({ file: archive }, `The entry "${name}" points outside the archive.`);
  }
  const kept = segments.filter((segment) => segment !== '' && segment !== '.');
  return isDataFile(name) && !kept.some(isClutter) ? [archive, ...kept].join('/') : undefined;
}

/** Counts an archive's entries against the limits, and tells which to unpack. */
function admission(file: string) {
  let count = 0;
  let total = 0;
  return (name: string, size: number) => {
    enforceInputLimit('entryCount', ++count, { file });
    const path = wantedPath(file, name);
    if (path === undefined) return false;
    enforceInputLimit('fileSize', size, { file: path });
    enforceInputLimit('unpackedSize', (total += size), { file });
    return true;
  };
}

function unzip({ path, bytes }: SourceFile): [string, Uint8Array][] {
  const admit = admission(path);
  // fflate inflates an entry no further than its declared size, but copies all of one that isn't compressed.
  const filter: UnzipFileFilter = ({ name, size, originalSize }) => admit(name, Math.max(size, originalSize));
  return Object.entries(unzipSync(bytes, { filter }));
}

function gunzip({ path, bytes }: SourceFile): Uint8Array {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const stream = new Gunzip((chunk) => {
    enforceInputLimit('unpackedSize', (size += chunk.length), { file: path });
    chunks.push(chunk);
  });
  for (let at = 0; at < bytes.length; at += SLICE) {
    stream.push(bytes.subarray(at, at + SLICE), at + SLICE >= bytes.length);
  }
  const whole = new Uint8Array(size);
  let offset = 0;
  for (const chunk of chunks) {
    whole.set(chunk, offset);
    offset += chunk.length;
  }
  return whole;
}

/** nanotar copies the global headers for each entry, so large ones would take time without end. */
function checkGlobalHeaders(file: string, tar: Uint8Array): void {
  let total = 0;
  for (let at = 0; tar[at];) {
    const size = Number.parseInt(String.fromCharCode(...tar.subarray(at + 124, at + 136)), 8);
    if (!(size >= 0)) throw new Error('an entry has no size');
    if (tar[at + 156] === GLOBAL_HEADER) enforceInputLimit('tarHeaders', (total += BLOCK + size), { file });
    at += BLOCK * (1 + Math.ceil(size / BLOCK));
  }
}

function textAt(header: Uint8Array, start: number, length: number): string {
  return new TextDecoder().decode(header.subarray(start, start + length)).replace(/\0.*/s, '');
}

/** A path of over 100 bytes has its folders in the header's `prefix`, as npm writes it. nanotar doesn't read that. */
function wholePath(name: string, header: Uint8Array): string {
  const prefix = textAt(header, 257, 6) === 'ustar' ? textAt(header, 345, 155) : '';
  // A name that differs from the header's came whole from an extended header.
  return prefix !== '' && textAt(header, 0, 100) === name ? `${prefix}/${name}` : name;
}

function untar(file: SourceFile): [string, Uint8Array][] {
  // The copy has a buffer of its own, which nanotar reads from the start.
  const tar = isGzip(file.bytes) ? gunzip(file) : new Uint8Array(file.bytes);
  if (!isTar(tar)) throw new Error('it holds no tar archive');
  checkGlobalHeaders(file.path, tar);
  const admit = admission(file.path);
  const entries = parseTar(tar, {
    filter: (entry) => admit(entry.name, entry.size) && entry.type === 'file',
  });
  return entries.map(({ name, data }) => {
    if (!data) return [name, new Uint8Array()];
    return [wholePath(name, tar.subarray(data.byteOffset - BLOCK, data.byteOffset)), data];
  });
}

function unpack(file: SourceFile): SourceFile[] {
  try {
    return (isZip(file.bytes) ? unzip(file) : untar(file)).flatMap(([name, bytes]) => {
      const path = wantedPath(file.path, name);
      return path === undefined ? [] : [{ path, bytes }];
    });
  } catch (thrown) {
    if (thrown instanceof Unreadable) throw thrown;
    const cause = thrown instanceof Error ? thrown.message : String(thrown);
    throw new Unreadable({ file: file.path }, `This archive is damaged or incomplete (${cause}).`);
  }
}

/** The files, with each zip or tarball replaced by its YAML and JSON files, as if it were their folder. */
export function unpackArchives(files: SourceFile[]): SourceFile[] {
  enforceInputLimit('entryCount', files.length, { file: files[0]?.path ?? '' });
  return files.flatMap((file) => {
    enforceInputLimit('fileSize', file.bytes.length, { file: file.path });
    if (isZip(file.bytes) || isGzip(file.bytes) || isTar(file.bytes)) return unpack(file);
    const cause = whyNoArchive(file);
    if (cause) throw new Unreadable({ file: file.path }, cause);
    return [file];
  });
}
