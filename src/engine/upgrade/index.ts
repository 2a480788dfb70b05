export { checkRelease, type ReleaseCheck, type ReleaseDependencies } from './check-release.ts';
