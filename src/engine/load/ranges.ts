// Only a pack with dependencies has version ranges. The Foundry module loads this file late, with the checks of packs.
export { default as satisfies } from 'semver/functions/satisfies.js';
