import {
  BoundedMap,
  itemsOfType,
  localIdOf,
  perRuleset,
  remembered,
  rulesetFields,
  tagMatches,
  type Ruleset,
  type Scalar,
} from '../../engine/index.ts';
import type { Entity } from '../catalog.ts';
import type { Subject } from './subjects.ts';
import { fold } from './vocabulary.ts';

/** The translated name of content, a field or a tag. */
export type Namer = (id: string) => string;

const lastPart = (id: string) => id.replace(/.*[.:]/, '');
const known = new BoundedMap<string, readonly string[]>(50_000);

/** The folded names of an ID or a value: whole, without its pack, and its last part. */
export function namesOfValue(value: Scalar): readonly string[] {
  if (typeof value === 'boolean') return value ? ['true', 'yes'] : ['false', 'no'];
  if (typeof value === 'number') return [String(value)];
  return remembered(known, value, () => [...new Set([value, localIdOf(value), lastPart(value)].map(fold))]);
}

/** The types that a tag gives: each of its parts, so that `TYPE=weapon.martial` and `TYPE=martial` both find it. */
export const typesOfTag = (tag: string) => tag.split('.').map(fold);

function entityOf(id: string, tags: readonly string[], key = lastPart(id)): Entity {
  return {
    id,
    key,
    names: [...new Set([...namesOfValue(id), fold(key)])],
    types: [...new Set(tags.flatMap(typesOfTag))],
  };
}

/** A field goes by the part of its ID that tells it from the others: `str` of `abilities.str.score`. */
function fieldEntities(ruleset: Ruleset, tag: string): Entity[] {
  const fields = [...rulesetFields(ruleset).values()].filter(({ tags }) =>
    tags.some((own) => tagMatches(tag, own)),
  );
  const parts = fields.map(({ definition }) => definition.localId.split('.'));
  const isShared = (part: string) => parts.filter((others) => others.includes(part)).length > 1;
  return fields.map(({ id, tags }, at) => {
    const entity = entityOf(
      id,
      tags,
      parts[at]?.findLast((part) => !isShared(part)),
    );
    return {
      ...entity,
      names: isShared(lastPart(id))
        ? entity.names.filter((name) => name !== fold(lastPart(id)))
        : entity.names,
    };
  });
}

function listed(ruleset: Ruleset, subject: Subject): Entity[] {
  if (subject.of === 'values') return subject.values.map((value) => entityOf(value, []));
  if (subject.of === 'fields') return fieldEntities(ruleset, subject.tag);
  const items = subject.types.flatMap((type) => itemsOfType(ruleset, type));
  const offered = new Set(items);
  const inOrder =
    subject.types.length > 1 ? Object.values(ruleset.content).filter((item) => offered.has(item)) : items;
  return inOrder.map(({ id, tags = [], grantOnly }) => ({ ...entityOf(id, tags), grantOnly }));
}

type Lists = BoundedMap<string, readonly Entity[]>;
const newLists = (): Lists => new BoundedMap(200);
const cache = perRuleset(() => ({ plain: newLists(), named: new WeakMap<Namer, Lists>() }));

/** A subject's candidates, content in content order. With a namer, they go by their translated names too. */
export function entitiesOf(ruleset: Ruleset, subject: Subject, nameOf?: Namer): readonly Entity[] {
  const { plain, named } = cache(ruleset);
  const key = JSON.stringify({ ...subject, entry: undefined });
  const entities = remembered(plain, key, () => listed(ruleset, subject));
  if (!nameOf) return entities;
  return remembered(remembered(named, nameOf, newLists), key, () =>
    entities.map((entity) => ({
      ...entity,
      key: nameOf(entity.id),
      names: [...entity.names, fold(nameOf(entity.id))],
    })),
  );
}
