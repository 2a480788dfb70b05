import { getOwn } from '../../../../engine/index.ts';
import type { Known } from '../../../core/homebrew/index.ts';
import { nameFor } from '../../../core/secrecy/index.ts';
import type { CharacterState } from '../../../core/state/index.ts';
import { markdownHtml } from '../../../core/ui/card.ts';
import { iconChoices } from '../improvised/icon-picker.ts';
import { stateControls } from '../state-form.ts';
import type { Audience } from './audience.ts';
import { durationChoices } from './duration-form.ts';
import type { Line, List } from './lines.ts';

/** A line's item, with the rules and text that define it. Undefined for a line that was made from typed text. */
export function knownOf({ ruleset, text }: CharacterState, { id, known }: Line): Known | undefined {
  const item = getOwn(ruleset.content, id);
  return known ?? (item && { item, definitions: ruleset, text });
}

function detailsOf(state: CharacterState, line: Line) {
  const known = knownOf(state, line);
  return {
    name: line.name,
    icons: line.idea && iconChoices(line.img),
    descriptionHtml: known && markdownHtml(known.text.description(line.id)),
    controls: known && stateControls(known, known.item),
    mayKeep: game.user.isGM && line.definition && !line.isKept,
    mayForget: game.user.isGM && line.isKept,
  };
}

/** What the palette's templates show. */
export function paletteContext(
  { source, recipients, notes, state }: Audience,
  { lines, remark }: List,
  picked?: string,
) {
  const line = lines.find(({ id }) => id === picked);
  return {
    source: source && nameFor(source),
    recipients: recipients.map((actor) => nameFor(actor)),
    notes,
    lines: lines.map(({ id, name, typeName, img, present }) => ({
      id,
      name,
      typeName,
      img,
      present,
      picked: id === picked,
    })),
    remark,
    details: state && line && detailsOf(state, line),
    duration: durationChoices(state),
    mayHide: game.user.isGM,
  };
}
