export { addCopy } from './copies.ts';
export { createLinked, runStart, startsOf } from './creation.ts';
export { setLink } from './links.ts';
