import { enforceInputLimit } from '../../../sources/limits.ts';
import { Unreadable } from '../../../sources/problems.ts';

/** How long a server may send nothing. A slow download that goes on is never cut off. */
const PATIENCE_MS = 30_000;

/** Progress is reported each time that this many more bytes have arrived. */
const STEP = 100_000;

interface Downloading {
  onProgress?(bytes: number): void;
  patience?: number;
}

/** A browser gives the same error for all these causes, so the message lists them. */
const NO_ANSWER =
  'The server could not be reached. You may be offline, the address may be wrong or blocked, or the server may not let web pages read it (CORS).';

async function bytesOf(
  response: Response,
  url: string,
  onChunk: (size: number) => void,
): Promise<Uint8Array> {
  const chunks: BlobPart[] = [];
  const stream = response.body?.getReader();
  let size = 0;
  for (let read = await stream?.read(); read?.value; read = await stream?.read()) {
    chunks.push(read.value);
    size += read.value.length;
    enforceInputLimit('fileSize', size, { file: url });
    onChunk(size);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** A file from the web, or nothing if the server has none there. Any other failure is thrown with its cause. */
export async function download(
  url: string,
  { onProgress, patience = PATIENCE_MS }: Downloading = {},
): Promise<Uint8Array | undefined> {
  const refusal = (cause: string) => new Unreadable({ file: url }, cause);
  const stopping = new AbortController();
  let timer = setTimeout(() => stopping.abort(), patience);
  let response: Response | undefined;
  let told = 0;
  try {
    onProgress?.(0);
    // No cookie or referrer is sent, so the server learns nothing of the world. The cache is checked with the server,
    // as a stale `package.json` would hide an update.
    response = await fetch(url, {
      signal: stopping.signal,
      credentials: 'omit',
      referrerPolicy: 'no-referrer',
      cache: 'no-cache',
    });
    if (response.status === 404) return undefined;
    if (!response.ok)
      throw refusal(`The server answered ${`${response.status} ${response.statusText}`.trim()}.`);
    const bytes = await bytesOf(response, url, (size) => {
      clearTimeout(timer);
      timer = setTimeout(() => stopping.abort(), patience);
      if (size - told >= STEP) onProgress?.((told = size));
    });
    if (/^\s*<(!doctype|html)/i.test(new TextDecoder().decode(bytes.subarray(0, 200))))
      throw refusal(
        'This is a web page, not a file. Give the address of the file itself, or the name of its package.',
      );
    return bytes;
  } catch (error) {
    if (error instanceof Unreadable) throw error;
    if (stopping.signal.aborted) throw refusal(`The server sent nothing for ${patience / 1000} seconds.`);
    throw refusal(response ? 'The download broke off.' : NO_ANSWER);
  } finally {
    clearTimeout(timer);
    // Closes the connection if the body was not read to its end.
    stopping.abort();
  }
}
