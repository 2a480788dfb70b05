import {
  type Declaration,
  fromContent,
  getOwn,
  packOf,
  perRuleset,
  qualify,
  remembered,
  type Ruleset,
  type Scalar,
} from '../engine/index.ts';
import { actionKeys, findAction } from './action-text.ts';
import { type Phrasebook, explicitKey, type TextKey } from './phrasebook.ts';
import { itemOf, itemOrTypeKeys } from './content-keys.ts';
import { valueName } from './names.ts';
import { valueKeys } from './origins.ts';
import { addedParams, type EffectOwner } from './owned-effects.ts';

/** A parameter of an action, as describeAction and an error's data name it. */
export interface NamedParam {
  action: string;
  param: string;
  /** What adds it to the action: a content ID, `<pack>:types.<type>` or `<pack>:rules`. */
  addedBy?: string;
}

interface Addition {
  name: string;
  owner: string;
  declared: Declaration;
}

/** Where a parameter's text is, and what the ruleset says of it. */
interface ParamSite {
  roots: TextKey[];
  label: TextKey[];
  declared: Declaration | undefined;
}

function additionsOf(owner: string, parts: EffectOwner): Addition[] {
  return addedParams(parts).map(([name, declared]) => ({ name, owner, declared }));
}

const contentAdditions = fromContent((item) => additionsOf(item.id, item));

const additionsByName = perRuleset((ruleset) => {
  const { rules, contentTypes } = ruleset;
  const additions = [
    ...rules.effects.flatMap((effect) => additionsOf(qualify(effect.pack, 'rules'), { effects: [effect] })),
    ...rules.choices.flatMap((choice) => additionsOf(qualify(choice.pack, 'rules'), { choices: [choice] })),
    ...Object.values(contentTypes).flatMap((type) =>
      additionsOf(qualify(type.pack, `types.${type.localId}`), type),
    ),
    ...contentAdditions(ruleset),
  ];
  const byName = new Map<string, Addition[]>();
  for (const addition of additions) remembered(byName, addition.name, () => []).push(addition);
  return byName;
});

/** The parameters by some name that effects add to actions, in the rules, on content types and on items. */
export function addedParamsNamed(ruleset: Ruleset, name: string): readonly Addition[] {
  return additionsByName(ruleset).get(name) ?? [];
}

/** Without `addedBy`, a parameter that the action lacks is that of whatever adds one by its name. */
function siteOf(book: Phrasebook, { action, param, addedBy }: NamedParam): ParamSite {
  const suffix = `params.${param}`;
  const defined = findAction(book, action);
  const own = addedBy === undefined ? getOwn(defined?.params, param) : undefined;
  const { ruleset } = book.definitions;
  const additions = !own && ruleset ? addedParamsNamed(ruleset, param) : [];
  const addition = additions.find(({ owner }) => owner === addedBy) ?? additions[0];
  const owner = addedBy ?? addition?.owner;
  if (owner === undefined) {
    const label = explicitKey(defined?.pack, own?.label);
    return { roots: actionKeys(book, action, suffix), label, declared: own };
  }
  const label = explicitKey(itemOf(book, owner)?.pack ?? packOf(owner), addition?.declared.label);
  return { roots: itemOrTypeKeys(book, owner, suffix), label, declared: addition?.declared };
}

const under = (roots: readonly TextKey[], suffix: string) =>
  roots.map(({ pack, key }) => ({ pack, key: `${key}.${suffix}` }));

/** The keys for a parameter's label. */
export function paramKeys(book: Phrasebook, param: NamedParam): TextKey[] {
  const { roots, label } = siteOf(book, param);
  return [...label, ...under(roots, 'name')];
}

/** A parameter's one-line hint, when it has one. */
export function paramDescription(book: Phrasebook, param: NamedParam): string | undefined {
  return book.first(under(siteOf(book, param).roots, 'description'));
}

/** The name of a parameter's value. */
export function paramValueName(book: Phrasebook, param: NamedParam, value: Scalar): string {
  const { roots, declared } = siteOf(book, param);
  const keys = valueKeys(book, roots, value);
  return declared?.type === 'enum' && declared.values?.includes(String(value))
    ? book.required(keys, String(value))
    : valueName(book, keys, value, declared);
}
