import {
  asString,
  FormulaError,
  plainValue,
  typedValue,
  typeMismatch,
  kindOf,
  type Value,
  type ValueRecord,
} from '../../formula/index.ts';
import { engineError, type EngineError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { resolveReference, type LoadedChoice, type LoadedGrant, type Ruleset } from '../load/index.ts';
import { getOwn, setOwn } from '../records.ts';
import type { ChoicePath, ChoicePick, ChoiceTree, Formula } from '../shapes/index.ts';
import { newActivation, sourceOf, type Activation, type ActiveChoice } from './activation.ts';
import { isSamePath, picksContent } from './choices.ts';
import { Copy, type Applied } from './copy.ts';
import type { Holdings } from './holdings.ts';
import { contentOf, optionMechanics, rulesMechanics, type Content } from './mechanics.ts';
import { formulaFailure, orFailure } from './reader.ts';
import { readState } from './state.ts';
import { fitsType } from './stored-values.ts';

/** Grants that fan out in a loop would outgrow any memory long before they nest too deeply. */
const MAX_NESTED_ACTIVATIONS = 50_000;
/** The same for what those activations bring, of which each may have thousands. */
const MAX_NESTED_PARTS = 200_000;

const NO_PICKS: readonly ChoicePick[] = [];

/** Finds what the rules, a copy or an applied entry activate, by following grants and picks. */
export class Walk {
  readonly errors: EngineError[] = [];
  /** Whether a safety limit cut it short. */
  exhausted = false;
  readonly #ruleset: Ruleset;
  #nested = 0;
  #parts = 0;

  constructor(
    readonly holdings: Holdings,
    /** On a trial sheet, the choice that applies whatever its `when` says. */
    private readonly tried?: ChoicePath,
  ) {
    this.#ruleset = holdings.reader.ruleset;
  }

  fromRules(picks: ChoiceTree | undefined): Activation {
    const mechanics = rulesMechanics(this.#ruleset);
    const source = { type: 'rules', id: 'rules' } as const;
    return this.#follow(
      newActivation(undefined, { via: 'rules', mechanics, source, roots: {}, tree: { picks, path: [] } }),
    );
  }

  fromCopy(copy: Copy): Activation {
    const { id, item, view, self } = copy;
    const activation = newActivation(undefined, {
      via: 'copy',
      item,
      mechanics: copy.content.holder,
      source: sourceOf('item', item.id, id),
      holder: copy,
      roots: { item: view, self },
      tree: { picks: copy.entry.choices, path: [] },
    });
    for (const template of copy.templates) {
      const layer = newActivation(activation, {
        via: 'template',
        item: template.template,
        mechanics: template.content.holder,
        source: sourceOf('template', template.template.id, id),
        roots: { item: view, self, base: copy.base },
        template,
      });
      activation.reached.push(this.#follow(layer));
    }
    return this.#follow(activation);
  }

  /** An applied entry with all that its grants reach, before any immunity is considered. */
  fromApplied(applied: Applied): Activation {
    return this.#follow(
      newActivation(undefined, {
        via: 'applied',
        scope: 'applied',
        item: applied.item,
        mechanics: applied.content.applied,
        source: sourceOf('item', applied.item.id, undefined),
        holder: applied,
        roots: { item: applied.view, self: applied.self },
      }),
    );
  }

  /** Whether an activation condition holds. One that fails doesn't, and is reported. */
  holds(condition: Formula | undefined, pack: string, roots: ValueRecord, where: string): boolean {
    if (condition === undefined) return true;
    return this.#reporting(where, () => this.holdings.reader.holds(condition, pack, roots)) === true;
  }

  #reporting<T>(where: string, work: () => T): T | undefined {
    const result = orFailure(work);
    if (!(result instanceof FormulaError)) return result;
    this.errors.push(formulaFailure(where, result));
    return undefined;
  }

  #follow(activation: Activation): Activation {
    const { effects, grants, choices, prerequisites } = activation.mechanics;
    if (activation.parent) {
      const actions = activation.item?.actions?.length ?? 0;
      this.#parts += effects.length + grants.length + choices.length + prerequisites.length + actions;
    }
    for (const grant of grants) this.#grant(activation, grant);
    for (const choice of choices) {
      for (const slot of choice.slots ?? [undefined]) this.#choose(activation, choice, slot);
    }
    return activation;
  }

  /** Whether there is room for one more activation under this one. */
  #admits({ depth }: Activation): boolean {
    const passed = this.#limitPassed(depth);
    if (!passed) return true;
    if (!this.exhausted) this.errors.push(engineError('safety-limit-exceeded', passed));
    this.exhausted = true;
    return false;
  }

  #limitPassed(depth: number): { limit: string; max: number } | undefined {
    if (depth >= LIMITS.maxChoiceDepth) return { limit: 'maxChoiceDepth', max: LIMITS.maxChoiceDepth };
    if (++this.#nested > MAX_NESTED_ACTIVATIONS) return { limit: 'activations', max: MAX_NESTED_ACTIVATIONS };
    return this.#parts > MAX_NESTED_PARTS ? { limit: 'activatedParts', max: MAX_NESTED_PARTS } : undefined;
  }

  #grant(parent: Activation, grant: LoadedGrant): void {
    const where = `${parent.source.id} grants`;
    if (!this.holds(grant.when, grant.pack, parent.roots, where)) return;
    const content = this.#granted(parent, grant, where);
    if (!content || !this.#admits(parent)) return;
    const { item } = content;
    const self = grant.state ? this.#grantedSelf(parent, grant, content, where) : parent.roots.self;
    const activation = newActivation(parent, {
      via: parent.scope === 'applied' ? 'applied' : 'grant',
      item,
      mechanics: content[parent.scope],
      source: sourceOf('item', item.id, parent.source.entry),
      roots: { item: this.holdings.items.of(item), self },
      waivesPrerequisites: grant.waivePrerequisites,
    });
    parent.reached.push(this.#follow(activation));
  }

  #granted({ roots }: Activation, { item, pack }: LoadedGrant, where: string): Content | undefined {
    if (typeof item === 'string') return contentOf(this.#ruleset, item);
    const id = this.#reporting(where, () =>
      asString(this.holdings.reader.evaluate(item.formula, pack, roots)),
    );
    if (!id) return undefined;
    const content = contentOf(this.#ruleset, resolveReference(this.#ruleset, 'content', id, pack) ?? id);
    if (!content) this.errors.push(engineError('unknown-id', { id, where }));
    return content;
  }

  #grantedSelf(
    { roots }: Activation,
    { state = {}, pack }: LoadedGrant,
    content: Content,
    where: string,
  ): ValueRecord {
    const self: Record<string, Value | undefined> = { ...roots.self };
    for (const [key, formula] of Object.entries(state)) {
      const declaration = content.state.get(key);
      const value = this.#reporting(`${where} state ${key}`, () => {
        const result = this.holdings.reader.evaluate(formula, pack, roots);
        if (!declaration) return result;
        if (fitsType(declaration, plainValue(result))) return typedValue(declaration.type, result);
        throw typeMismatch(declaration.type, kindOf(result));
      });
      if (value !== undefined) setOwn(self, key, value);
    }
    return self;
  }

  #choose(owner: Activation, definition: LoadedChoice, slot: number | undefined): void {
    const { via, holder, tree, source } = owner;
    const id = slot === undefined ? definition.id : `${definition.id}-${slot}`;
    const key = via === 'template' || via === 'grant' ? `${source.id}/${id}` : id;
    const steps = [...tree.path, key];
    const path = holder instanceof Copy ? { entry: holder.id, choice: steps } : { choice: steps };
    const isTried = this.tried !== undefined && isSamePath(path, this.tried);
    const roots = slot === undefined ? owner.roots : { ...owner.roots, slot };
    const choice: ActiveChoice = {
      definition,
      owner,
      id,
      path,
      slot: slot === undefined ? undefined : { choice: definition.id, number: slot },
      roots,
      applicable: isTried || this.holds(definition.when, definition.pack, roots, `${source.id}/${id} when`),
      picks: getOwn(tree.picks, key) ?? NO_PICKS,
      followed: [],
    };
    owner.choices.push(choice);
    if (choice.applicable) for (const pick of choice.picks) this.#pick(choice, pick);
  }

  #pick(choice: ActiveChoice, pick: ChoicePick): void {
    const { definition, owner } = choice;
    let activation;
    if (picksContent(definition)) {
      const content = contentOf(this.#ruleset, String(pick.option));
      if (!content)
        return void this.errors.push(engineError('unknown-id', { id: pick.option, path: choice.path }));
      if (definition.activate !== false) activation = this.#pickedContent(choice, pick, content);
    } else if ('options' in definition.from) {
      activation = this.#pickedOption(choice, pick);
      if (!activation) return;
    }
    const followed = activation && this.#admits(owner) ? this.#follow(activation) : undefined;
    choice.followed.push({ pick, activation: followed });
  }

  #pickedContent(choice: ActiveChoice, pick: ChoicePick, content: Content): Activation {
    const { owner, definition, path } = choice;
    const { reader, items } = this.holdings;
    const item = items.of(content.item);
    const self =
      content.state.size === 0
        ? owner.roots.self
        : { ...owner.roots.self, ...readState(reader, content.state, pick.state, { item }) };
    return newActivation(owner, {
      via: 'pick',
      item: content.item,
      mechanics: content.holder,
      source: sourceOf('item', content.item.id, owner.source.entry),
      roots: { item, self },
      tree: { picks: pick.choices, path: [...path.choice, pick.option] },
      pickedIn: choice,
      waivesPrerequisites: definition.waivePrerequisites,
    });
  }

  #pickedOption(choice: ActiveChoice, pick: ChoicePick): Activation | undefined {
    const { owner, definition, path, roots } = choice;
    const { from } = definition;
    const option = 'options' in from ? from.options.find(({ id }) => id === pick.option) : undefined;
    if (!option) return undefined;
    return newActivation(owner, {
      via: 'option',
      mechanics: optionMechanics(option, definition),
      source: { ...owner.source, id: `${owner.source.id}/${choice.id}/${option.id}` },
      roots,
      tree: { picks: pick.choices, path: [...path.choice, pick.option] },
      pickedIn: choice,
      waivesPrerequisites: definition.waivePrerequisites,
    });
  }
}
