import { Unreadable } from './problems.ts';

/** UTF-16 shows by its byte order mark or, as YAML and JSON start with ASCII, by a zero in the first pair. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be';
  return 'utf-8';
}

const lineAt = (text: string, offset: number) => text.slice(0, offset).split('\n').length;

function decode(file: string, bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    // A legacy code page can't be told from its bytes, and a guess would silently garble names.
    const lossy = new TextDecoder(encoding).decode(bytes);
    const line = lineAt(lossy, lossy.indexOf('\uFFFD'));
    throw new Unreadable({ file, line }, 'This line is not Unicode text. Save the file as UTF-8.');
  }
}

/** A file's text, from UTF-8 or UTF-16, without a byte order mark and with plain line ends. */
export function decodeText(file: string, bytes: Uint8Array): string {
  const text = decode(file, bytes);
  if (text.includes('\0'))
    throw new Unreadable({ file }, 'This is not a YAML or JSON file in UTF-8 or UTF-16.');
  return text.replace(/^\uFEFF+/, '').replace(/\r\n?/g, '\n');
}
