import { getOwn, type ActionDescription } from '../../../../engine/index.ts';
import type { Text } from '../../../../text/index.ts';
import { charactersOf, localize, Refusal } from '../../../core/base/index.ts';
import { nameFor, sightOf } from '../../../core/secrecy/index.ts';
import { requireState } from '../../../core/state/index.ts';
import { ticked, type Control } from '../../../core/ui/controls.ts';
import { roleName, rolesOf, type Run } from '../../cards/index.ts';

type DescribedRole = ActionDescription['participants'][number];
type Participants = Run['participants'];

/**
 * The role that targeted tokens fill: `target`, or else the only role if it is required. An optional one,
 * such as a helper, is asked about.
 */
function targetRole(roles: readonly DescribedRole[]): string | undefined {
  const [only, second] = roles;
  return (roles.find(({ role }) => role === 'target') ?? (only?.min && !second ? only : undefined))?.role;
}

const miscounted = (roles: readonly DescribedRole[], participants: Participants) =>
  roles.find(({ role, min, max = Infinity }) => {
    const count = getOwn(participants, role)?.length ?? 0;
    return count < min || count > max;
  });

/** The participants by role, if the targeted tokens are enough to tell. Undefined if the user must be asked. */
export function plainParticipants(
  { participants: roles }: ActionDescription,
  targets: readonly Actor[],
): Participants | undefined {
  const role = targetRole(roles);
  if (roles.length > 0 && targets.length > 0 && role === undefined) return undefined;
  const filled = role !== undefined && targets.length > 0 ? { [role]: targets.map(({ uuid }) => uuid) } : {};
  return miscounted(roles, filled) ? undefined : filled;
}

/**
 * For each role, a checkbox for every character in sight. The roller has one only if they are targeted, or if the role
 * has room and the action changes those in it, as healing does.
 */
export function roleControls(
  roller: Actor,
  { definedBy, participants: roles }: ActionDescription,
  targets: readonly Actor[],
): Control[] {
  const { text, definitions } = requireState(roller);
  const { changed } = rolesOf(definitions, definedBy);
  const inSight = (canvas.tokens?.placeables ?? []).filter(
    ({ actor, document }) => actor && sightOf(actor, document).token,
  );
  const actors = [...new Set([...targets, ...charactersOf(inSight)])];
  const aimed = targetRole(roles);
  return roles.flatMap(({ role, min, max = Infinity }) => {
    const placed = role === aimed ? targets : [];
    const hasRoller = placed.includes(roller) || (changed.includes(role) && placed.length < max);
    const offered = actors.filter((actor) => hasRoller || actor !== roller);
    if (offered.length === 0 && min === 0) return [];
    const name = roleName(text, definedBy, role);
    return {
      name: `@${role}`,
      label: min === 0 && role !== aimed ? localize('OCF.Rolling.Optional', { name }) : name,
      kind: 'checks',
      options: offered.map((actor) => ({
        value: actor.uuid,
        label: nameFor(actor),
        selected: placed.includes(actor),
      })),
    };
  });
}

/** Who is ticked for each role. Throws a `Refusal` for too few or too many. */
export function readRoles(
  form: HTMLElement,
  text: Text,
  { definedBy, participants: roles }: ActionDescription,
): Participants {
  const participants = Object.fromEntries(roles.map(({ role }) => [role, ticked(form, `@${role}`)]));
  const wrong = miscounted(roles, participants);
  if (!wrong) return participants;
  const { role, min, max = min } = wrong;
  const isShort = ticked(form, `@${role}`).length < min;
  throw new Refusal(isShort ? 'OCF.Rolling.TooFew' : 'OCF.Rolling.TooMany', {
    role: roleName(text, definedBy, role),
    count: isShort ? min : max,
  });
}
