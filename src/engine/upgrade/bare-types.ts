import { localIdOf, visitDocuments } from '../load/index.ts';
import { characterShape, fitsShape, type Character } from '../shapes/index.ts';

/**
 * An upgraded character that the schemas accept. `renameContentType` writes content types qualified,
 * as the spec says, but a character file may name them only bare.
 */
export function withBareTypes(character: Character): Character {
  const { homebrew } = character;
  if (!homebrew || fitsShape(characterShape, { ...character })) return character;
  return {
    ...character,
    homebrew: visitDocuments(homebrew, {
      reference: (id, { kind, reach }) =>
        kind === 'contentType' && reach === 'own' ? localIdOf(id) : undefined,
    }),
  };
}
