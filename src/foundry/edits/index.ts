export { beforeActorUpdate } from './actor.ts';
export { beforeAppliedCreate, beforeAppliedDelete, beforeAppliedUpdate } from './applied.ts';
export { beforeCopyCreate, beforeCopyDelete, beforeCopyUpdate } from './copy.ts';
