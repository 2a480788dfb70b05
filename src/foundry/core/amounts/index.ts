export { accountFor } from './account.ts';
export { reasonWords, resultWords } from './words.ts';
