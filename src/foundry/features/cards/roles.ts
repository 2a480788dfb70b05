// Who an action can be aimed at, as far as its definition tells.
import { getOwn, placedSteps, type LoadedAction, type Ruleset } from '../../../engine/index.ts';
import type { Share } from './record.ts';

/** The definition of one of the rules' actions, or of `<content or type>#<action>`. */
export function actionDefinition(
  { rules, content, contentTypes }: Ruleset,
  action: string,
): LoadedAction | undefined {
  const [owner = '', id] = action.split('#');
  if (id === undefined) return getOwn(rules.actions, action);
  const item = getOwn(content, owner);
  const written = [...(item?.actions ?? []), ...(getOwn(contentTypes, item?.type ?? owner)?.actions ?? [])];
  return written.find((each): each is LoadedAction => 'id' in each && each.id === id);
}

/** The roles of an action. */
export interface Roles {
  declared: string[];
  /** The roles that its steps send changes to (`to: target`) though it does not declare them. */
  undeclared: string[];
  /** The declared roles that its steps send changes to. */
  changed: string[];
}

/** The roles of an action, with those that the actions which it runs send changes to. */
export function rolesOf(ruleset: Ruleset, action: string): Roles {
  const declared = Object.keys(actionDefinition(ruleset, action)?.participants ?? {});
  const undeclared = new Set<string>();
  const changed = new Set<string>();
  const actions = new Set([action]);
  for (const id of actions) {
    const { steps = [], participants = {} } = actionDefinition(ruleset, id) ?? {};
    for (const { step } of placedSteps(steps)) {
      if (step.kind === 'action' && !step.as) actions.add(step.use);
      const options = step.kind === 'choice' && Array.isArray(step.options) ? step.options : [];
      for (const sender of [step, ...options]) {
        const to = 'to' in sender ? sender.to : undefined;
        if (typeof to !== 'string' || ['self', 'applied'].includes(to)) continue;
        if (declared.includes(to)) changed.add(to);
        else if (!getOwn(participants, to)) undeclared.add(to);
      }
    }
  }
  return { declared, undeclared: [...undeclared], changed: [...changed] };
}

/** The undeclared role that targeted tokens fill: `target`, or the only one. */
export function roleForTargets({ declared, undeclared }: Roles): string | undefined {
  if (declared.includes('target')) return undefined;
  if (undeclared.includes('target')) return 'target';
  return undeclared.length === 1 ? undeclared[0] : undefined;
}

/**
 * Whether a share can be given a target later: it is for a role that nobody filled. A share for an unset link
 * cannot, and its `role` is a qualified ID.
 */
export const isAimable = ({ actor, role }: Share) => actor === undefined && role?.includes(':') === false;
