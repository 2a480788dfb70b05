import official from '../../../assets/official-packs.json' with { type: 'json' };

/** The official packs, each with the name that it is offered under and its npm package. */
export const OFFICIAL_PACKS = official.packs.map((pack) => ({
  ...pack,
  package: `${official.scope}/${pack.id}`,
}));

/** The npm package of a pack, if it is an official one. */
export const officialPackage = (id: string) => OFFICIAL_PACKS.find((pack) => pack.id === id)?.package;
