import { action } from './actions.ts';
import { choices, contentType, followUps, immunities } from './content.ts';
import { effects, incomingFilter } from './effects.ts';
import {
  declaredFields,
  field,
  fieldReference,
  formulas,
  itemFieldDeclaration,
  parameterValue,
  query,
  tags,
} from './values.ts';
import {
  anything,
  depending,
  formula,
  list,
  listOr,
  map,
  object,
  objectOr,
  reference,
  text,
  type Layout,
} from './walk.ts';

const shown = { id: text, showWhen: formula, sectionBy: formula, sortBy: formula };
const actionsGroup = object({ ...shown, members: object({ where: formula }) }, ['id']);
const otherGroup = object({ ...shown, members: query }, ['id']);

const fieldRoll = depending(({ action: id }) => {
  const parameter: Layout = (node, walk) => {
    const declaration = walk.declarations?.parameter(String(id), String(walk.path.at(-1)));
    return parameterValue(declaration)(node, walk);
  };
  return object({ action: reference('action'), params: map(parameter) }, ['action']);
});

const fieldHints = object({
  groups: list(text),
  format: objectOr(object({ bands: reference('bands') }, ['bands']), anything),
  showWhen: formula,
  rolls: list(fieldRoll),
  with: list(object({ field: reference('field', { optional: true }) }, ['field'])),
});

const typeHints = object({
  state: map(object({ showWhen: formula, with: list(object({})) })),
  fields: map(object({})),
  quantity: object({}),
});

const display = object({
  groups: list(depending(({ kind }) => (kind === 'actions' ? actionsGroup : otherGroup))),
  fields: map(fieldHints, fieldReference),
  types: map(typeHints, reference('contentType', { optional: true })),
});

const band = object({ id: text, when: formula, tags }, ['id', 'when']);

const situational = object(
  {
    id: text,
    type: text,
    values: list(anything),
    rolls: tags,
    incoming: incomingFilter,
    available: formula,
    effects,
  },
  ['id', 'type'],
);

const constraint = object({ id: text, check: formula, data: formulas, copies: query }, ['id', 'check']);

const settings = object({
  stacking: object({ keys: map(text) }),
  competing: object({}),
  rollModifiers: object({}),
});

export const rules = object({
  families: map(list((node, walk) => (typeof node === 'number' ? node : text(node, walk)))),
  viewFields: map(declaredFields),
  fields: map(field),
  links: map(object({ pack: text, fields: declaredFields })),
  contentTypes: map(contentType),
  templateFields: map(itemFieldDeclaration),
  settings,
  situational: list(situational),
  rollTallies: list(text),
  resultBands: map(listOr(band, object({ value: formula, bands: list(band) }, ['bands']))),
  actions: list(action),
  effects,
  followUps,
  creation: list(object({ id: text, action: reference('action'), params: map(anything) }, ['id', 'action'])),
  standardCopies: list(query),
  immuneTo: immunities,
  choices,
  constraints: list(constraint),
  display,
  tags,
});
