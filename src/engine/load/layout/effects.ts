import { sending } from './changes.ts';
import { contentReference, fieldReference, formulas, query, tags, tagsOrFormulas } from './values.ts';
import { depending, formula, list, object, objectOr, part, tag, text, type Layout } from './walk.ts';

export const incomingFilter = object({ fields: list(fieldReference), tags });

const target = objectOr(
  object({
    rolls: tags,
    parts: tags,
    tally: text,
    incoming: incomingFilter,
    choices: tags,
    steps: tags,
    fields: object({ where: formula }, ['where']),
  }),
  fieldReference,
);

function effectWith(value: Layout): Layout {
  const properties = {
    target,
    value,
    when: formula,
    duration: object({ amount: formula }),
    tags: tagsOrFormulas,
    then: list(object({ value: formula, by: formula })),
  };
  return object(properties, ['target', 'value']);
}

const numeric = effectWith(formula);

const operations = new Map<unknown, Layout>(
  Object.entries({
    add: numeric,
    set: numeric,
    multiply: numeric,
    atLeast: numeric,
    atMost: numeric,
    grant: effectWith(object({ item: contentReference, tag, field: fieldReference, query, formula })),
    rollModifier: effectWith(
      object({
        below: formula,
        factor: formula,
        value: formula,
        at: formula,
        count: formula,
        steps: formula,
        faces: list(formula),
      }),
    ),
    option: effectWith(sending(() => ({ id: text, flags: formulas }), ['id'])),
    // Without a `to` of their own they go where the step sends its changes, which may be a participant.
    changes: effectWith(sending(() => ({}), ['changes'], 'participant')),
  }),
);

const unknownOperation: Layout = (node, walk) => walk.reject('effect with a known op', node);

export const effects = list(
  part(
    'effect',
    depending(({ op }) => operations.get(op) ?? unknownOperation),
  ),
);
