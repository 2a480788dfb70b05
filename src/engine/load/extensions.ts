import { getOwn, pointer, replacedAt } from '../records.ts';
import type { Choice, ChoiceAddition } from '../shapes/index.ts';
import type { ContentLayer } from './layers.ts';
import type { Merge, MergedRules } from './merge-rules.ts';
import type { Pack } from './packs.ts';
import { localIdOf, packOf } from './references.ts';
import type { Declaration, Origins } from './ruleset.ts';

type Keys = (string | number)[];

/** A definition that a pack adds to, and the keys that lead to it from the item, or else from the merged rules. */
interface Found<T> {
  definition: T | undefined;
  item?: string;
  keys: Keys;
}

const isDependency = (pack: Pack, target: string) => pack.scope.indexOf(packOf(target)) > 0;
const NOT_A_DEPENDENCY = 'its pack is not a dependency of this one';
const RULES_ENUM = /^(fields|types|actions)\./;

/** Finds the choice that `choice/option/choice` names, with its owner's text key below the item's. */
function findChoice(
  choices: readonly Choice[] | undefined,
  [id, option, ...deeper]: string[],
): Found<Choice> & { key: string } {
  const index = choices?.findIndex((choice) => choice.id === id) ?? -1;
  const choice = choices?.[index];
  if (choice === undefined || option === undefined)
    return { definition: choice, keys: ['choices', index], key: `/${id}` };
  const options = 'options' in choice.from ? choice.from.options : [];
  const position = options.findIndex((inline) => inline.id === option);
  const inner = findChoice(options[position]?.choices, deeper);
  return {
    definition: inner.definition,
    keys: ['choices', index, 'from', 'options', position, ...inner.keys],
    key: `.choices.${id}.options.${option}${inner.key}`,
  };
}

/** What packs add to their dependencies' open enums and choices. Definitions are replaced, never changed. */
export class Extensions {
  enumOrigins: Origins;
  optionOrigins: Origins;

  constructor(
    private readonly merge: Merge,
    public merged: MergedRules,
    private readonly content: ContentLayer,
  ) {
    this.enumOrigins = merge.below?.ruleset.enumOrigins ?? {};
    this.optionOrigins = merge.below?.ruleset.optionOrigins ?? {};
  }

  /** Applies every pack's additions: to the rules' enums, then to items' enums, then to choices. */
  apply(): this {
    for (const onItems of [false, true]) {
      for (const pack of this.merge.packs) {
        for (const [address, values] of Object.entries(pack.rules.extendEnums ?? {})) {
          if (RULES_ENUM.test(localIdOf(address)) !== onItems) this.extendEnum(pack, address, values);
        }
      }
    }
    for (const pack of this.merge.packs) {
      for (const [owner, additions] of Object.entries(pack.rules.extendChoices ?? {})) {
        this.extendChoicesOf(pack, owner, additions);
      }
    }
    return this;
  }

  private extendEnum(pack: Pack, address: string, values: string[]): void {
    const refuse = (message: string) => this.refuse(pack, address, message, ['extendEnums', address]);
    if (!isDependency(pack, address)) return refuse(NOT_A_DEPENDENCY);
    const found = this.enumsAt(address).find(({ definition }) => definition);
    if (found?.definition?.type !== 'enum') return refuse('it names no enum');
    if (!found.definition.open) return refuse('the enum is not open');
    const { values: earlier = [] } = found.definition;
    const added = [...new Set(values)].filter((value) => !earlier.includes(value));
    this.replace(found, ['values'], [...earlier, ...added]);
    this.enumOrigins = withOrigins(this.enumOrigins, address, added, pack);
  }

  /** Each declaration that an address can mean. An item's ID may itself start with `types.` or `actions.`. */
  private enumsAt(address: string): Found<Declaration>[] {
    const { fields, contentTypes, rules } = this.merged;
    const qualified = (id: string) => `${packOf(address)}:${id}`;
    const parts = (pattern: RegExp) => pattern.exec(localIdOf(address))?.slice(1) ?? [];
    const found: Found<Declaration>[] = [];
    const [field] = parts(/^fields\.(.+)$/);
    if (field)
      found.push({ definition: getOwn(fields, qualified(field)), keys: ['fields', qualified(field)] });
    const [type, section, name] = parts(/^types\.(\w+)\.(fields|state)\.(\w+)$/);
    if (type && name && (section === 'fields' || section === 'state')) {
      const definition = getOwn(getOwn(contentTypes, qualified(type))?.[section], name);
      found.push({ definition, keys: ['contentTypes', qualified(type), section, name] });
    }
    const [holder, key] = parts(/^(.+)\.state\.(\w+)$/);
    if (holder && key) {
      const item = qualified(holder);
      found.push({ definition: getOwn(this.content.get(item)?.state, key), item, keys: ['state', key] });
    }
    const [owner, action, param] = parts(/^(?:(.+)\.)?actions\.([^.]+)\.params\.(\w+)$/);
    if (action && param && owner) {
      const item = qualified(owner);
      this.content.get(item)?.actions?.forEach((inline, index) => {
        if ('use' in inline || inline.id !== action) return;
        found.push({
          definition: getOwn(inline.params, param),
          item,
          keys: ['actions', index, 'params', param],
        });
      });
    } else if (action && param) {
      const definition = getOwn(getOwn(rules.actions, qualified(action))?.params, param);
      found.push({ definition, keys: ['rules', 'actions', qualified(action), 'params', param] });
    }
    return found;
  }

  private extendChoicesOf(pack: Pack, owner: string, additions: Record<string, ChoiceAddition>): void {
    const at = ['extendChoices', owner];
    if (!isDependency(pack, owner)) return this.refuse(pack, owner, NOT_A_DEPENDENCY, at);
    if (localIdOf(owner) !== 'rules' && !this.content.get(owner)) {
      const data = { kind: 'content', id: owner, pack: pack.id };
      return this.merge.report('unknown-reference', data, pack.at + pointer('rules', ...at));
    }
    for (const [path, addition] of Object.entries(additions)) this.extendChoice(pack, owner, path, addition);
  }

  private choiceAt(owner: string, path: string): Found<Choice> & { key: string } {
    if (localIdOf(owner) !== 'rules')
      return { ...findChoice(this.content.get(owner)?.choices, path.split('/')), item: owner };
    // The other packs' choices keep their places in the list, under an ID that no path has.
    const own = this.merged.rules.choices.map((choice) =>
      choice.pack === packOf(owner) ? choice : { ...choice, id: '/' },
    );
    const found = findChoice(own, path.split('/'));
    return { ...found, keys: ['rules', ...found.keys] };
  }

  private extendChoice(pack: Pack, owner: string, path: string, addition: ChoiceAddition): void {
    const at = ['extendChoices', owner, path];
    const found = this.choiceAt(owner, path);
    const from = found.definition?.from;
    const noteOrigins = (added: (string | number)[]) => {
      this.optionOrigins = withOrigins(this.optionOrigins, owner + found.key, added, pack);
    };
    if (from === undefined) return this.refuse(pack, `${owner}/${path}`, 'there is no such choice', at);
    if ('items' in from && 'items' in addition) {
      this.replace(found, ['from', 'items'], [...new Set([...from.items, ...addition.items])]);
    } else if ('values' in from && Array.isArray(from.values) && 'values' in addition) {
      const values = [...new Set([...from.values, ...addition.values])];
      this.replace(found, ['from', 'values'], values);
      noteOrigins(values.slice(from.values.length));
    } else if ('options' in from && 'options' in addition) {
      const options = [...from.options];
      for (const option of addition.options) {
        if (!options.some(({ id }) => id === option.id)) options.push({ ...option, pack: pack.id });
        else
          this.merge.report(
            'duplicate-id',
            { id: option.id, owner, pack: pack.id },
            pack.at + pointer('rules', ...at),
          );
      }
      this.replace(found, ['from', 'options'], options);
      noteOrigins(options.slice(from.options.length).map(({ id }) => id));
    } else {
      this.refuse(pack, `${owner}/${path}`, 'the choice does not list options of that kind', at);
    }
  }

  private replace({ item: id, keys }: Found<unknown>, inside: Keys, value: unknown): void {
    const item = id === undefined ? undefined : this.content.get(id);
    if (item) this.content.set(replacedAt(item, [...keys, ...inside], value));
    else this.merged = replacedAt(this.merged, [...keys, ...inside], value);
  }

  private refuse(pack: Pack, target: string, message: string, at: Keys): void {
    this.merge.report(
      'invalid-extension',
      { pack: pack.id, target, message },
      pack.at + pointer('rules', ...at),
    );
  }
}

function withOrigins(origins: Origins, key: string, added: (string | number)[], { id }: Pack): Origins {
  if (added.length === 0) return origins;
  return {
    ...origins,
    [key]: { ...getOwn(origins, key), ...Object.fromEntries(added.map((value) => [value, id])) },
  };
}
