import { type Copy, evaluateBounds, getOwn, remembered } from '../engine/index.ts';
import { asLiteral } from '../text/index.ts';
import { isHidden } from './layout.ts';
import { tileOf, type TileValue } from './tile.ts';
import { type ValueMember, type Visibility } from './view.ts';
import { type Viewing } from './viewing.ts';

type ItemFields = NonNullable<NonNullable<Copy['content']['type']>['fields']>;

const perCopyFields = new WeakMap<ItemFields, [id: string, declared: ItemFields[string]][]>();

/** The tiles of a copy's `perCopy` item fields. `hidden` keeps one out of play, but a form still asks for it. */
export function ownFieldTiles(viewing: Viewing, copy: Copy, visibility: Visibility): ValueMember[] {
  const { ruleset, text, view, evaluation } = viewing;
  const { type } = copy.content;
  if (!type?.fields || view === 'compact') return [];
  const hintsByField = getOwn(ruleset.rules.display.types, type.id)?.fields;
  const own = remembered(perCopyFields, type.fields, (all) =>
    Object.entries(all).filter(([, { perCopy }]) => perCopy),
  );
  return own.flatMap(([id, declared]) => {
    const hints = getOwn(hintsByField, id);
    if (isHidden(hints) && view !== 'edit') return [];
    const label = text.typeField(type.id, id);
    const member: TileValue['member'] = {
      kind: 'itemField',
      id,
      label,
      summaryKey: `${type.id}#fields.${id}`,
      inSummary: false,
    };
    const description = text.typeFieldDescription(type.id, id);
    if (description !== undefined) member.description = description;
    if (getOwn(copy.ownFields, id) !== undefined) member.own = true;

    const value = asLiteral(getOwn(copy.view, id));
    const tile: TileValue = {
      member,
      value,
      declared,
      style: { type: declared.type, hints, nameOf: (one) => text.value(type.id, id, one) },
      bounds: () =>
        evaluateBounds(declared, (formula) =>
          evaluation.inputReader.evaluate(formula, declared.pack, { item: copy.view, base: copy.base }),
        ),
      saved: { value },
    };
    return tileOf(viewing, tile, isHidden(hints) ? 'background' : visibility, {});
  });
}
