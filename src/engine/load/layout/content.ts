import { actionOrUse } from './actions.ts';
import { sending } from './changes.ts';
import { effects } from './effects.ts';
import {
  computed,
  contentReference,
  fieldReference,
  formulas,
  hasKey,
  itemFieldDeclaration,
  itemValue,
  parameterFormulas,
  query,
  stateDeclaration,
  tags,
} from './values.ts';
import {
  anything,
  depending,
  formula,
  later,
  list,
  listOr,
  map,
  object,
  objectOr,
  owning,
  part,
  reference,
  text,
  type Layout,
  type Reach,
} from './walk.ts';

const grants = list(
  part(
    'grant',
    object({ item: objectOr(computed, contentReference), when: formula, state: formulas }, ['item']),
  ),
);
const prerequisites = list(object({ id: text, when: formula }, ['id']));
const inlineOption = object(
  { id: text, tags, prerequisites, effects, grants, choices: later(() => choices) },
  ['id'],
);
const writtenOptions = object({
  items: list(contentReference),
  values: objectOr(computed, list(anything)),
  where: formula,
  options: list(inlineOption),
});

export const choices: Layout = part(
  'choices',
  list(
    object(
      {
        id: text,
        slots: list(anything),
        pick: objectOr(object({ min: formula, max: formula }), formula),
        from: depending((from) => (hasKey(from, 'type') ? query : writtenOptions)),
        eligible: formula,
        when: formula,
        recommend: formula,
        effects,
        unique: reference('group'),
      },
      ['id', 'from'],
    ),
  ),
);

export const immunities = list(
  object({ id: text, items: list(contentReference), query, when: formula }, ['id']),
);

function followUpAction(reach: Reach): Layout {
  const rulesAction = reference('action', { reach });
  return (node, walk) => {
    const { owner, declarations } = walk;
    const own =
      reach === 'own' && owner && typeof node === 'string' && declarations?.hasOwnAction(owner, node);
    return own ? node : rulesAction(node, walk);
  };
}

export const followUps = list(
  part(
    'followUp',
    sending(
      (reach) => ({
        id: text,
        on: object({ field: fieldReference, tags }, ['field']),
        becomes: formula,
        while: formula,
        when: formula,
        action: followUpAction(reach),
        params: parameterFormulas,
        create: object({ link: reference('link'), start: reference('start'), params: parameterFormulas }, [
          'link',
          'start',
        ]),
      }),
      ['id'],
    ),
  ),
);

const typeOrItem = {
  state: map(stateDeclaration),
  computed: map(object({ type: text, formula }, ['type', 'formula'])),
  effects,
  followUps,
  actions: list(actionOrUse),
  grants,
  reapply: object({ match: list(text), state: map(text) }),
};

export const contentType = owning(
  part(
    'contentType',
    object({
      ...typeOrItem,
      fields: map(itemFieldDeclaration),
      copies: object({ max: formula, perItem: formula }),
    }),
  ),
);

const itemFields = map((node, walk) => {
  const declaration = walk.owner && walk.declarations?.itemField(walk.owner, String(walk.path.at(-1)));
  return itemValue(declaration)(node, walk);
});

const keptTemplate = object({ template: reference('template'), copies: query, when: formula }, [
  'template',
  'copies',
]);

const itemProperties = {
  ...typeOrItem,
  id: text,
  type: reference('contentType', { keywords: ['template'] }),
  override: contentReference,
  extends: contentReference,
  tags,
  removeTags: tags,
  fields: itemFields,
  choices,
  immuneTo: immunities,
  standardCopies: list(query),
  keepsFields: list(text),
  keepsTemplates: list(keptTemplate),
  prerequisites,
  appliesTo: listOr(query, query),
  suppress: list(text),
};
const definition = object(itemProperties, ['id']);
const override = object(itemProperties);

export const item = owning(
  part(
    'item',
    depending((node) => (hasKey(node, 'override') ? override : definition)),
  ),
);
