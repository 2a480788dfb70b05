const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789';

/** A new document ID. */
export function randomID(length = 16): string {
  return Array.from({ length }, () => ALPHABET.charAt(Math.random() * ALPHABET.length)).join('');
}

/** Whether a value is a document ID: 16 letters or digits. */
export function isValidId(id: unknown): id is string {
  return typeof id === 'string' && /^[A-Za-z0-9]{16}$/.test(id);
}
