export {
  findPack,
  gamesOnOffer,
  onPacksChanged,
  packsLoaded,
  registeredPacks,
  setPackSource,
} from './registry.ts';
export type { PackRegistration, RegisteredPack } from './registry.ts';
export { gameFor, type Game, type GameResult } from './rulesets.ts';
