import {
  getOwn,
  isDeclaredTag,
  isQualified,
  packOf,
  resolveReference,
  scopeOf,
  visitPack,
  type Reference,
  type Walk,
} from '../../engine/index.ts';
import type { Validation } from './validation.ts';

const KIND_NAMES: Record<Reference['kind'], string> = {
  content: 'content',
  template: 'template',
  field: 'field',
  contentType: 'content type',
  action: 'action',
  link: 'link slot',
  situational: 'situational choice',
  bands: 'band set',
  family: 'family',
  start: 'creation start',
  group: 'exclusivity group',
};

function checkReference(
  id: string,
  { kind, reach, optional }: Reference,
  walk: Walk,
  validation: Validation,
): void {
  const { ruleset, pack } = validation;
  const scope = scopeOf(ruleset, pack);
  if (kind === 'start' || (reach !== 'own' && isQualified(id) && !scope.includes(packOf(id)))) return;
  if (isQualified(id) && !scope.includes(packOf(id))) {
    return validation.fault(walk.path, `"${id}" belongs to a pack that is not a dependency.`);
  }
  if (kind === 'group') return;
  const table = kind === 'template' ? 'content' : kind;
  const exists = (candidate: string) => resolveReference(ruleset, table, candidate, pack) !== undefined;
  // An action step may name an action of the content that it runs on, and hints have checks of their own.
  if (optional && kind !== 'action' && walk.path[1] !== 'display' && !exists(id)) {
    return validation.fault(walk.path, `"${id}" names no ${KIND_NAMES[kind]}.`);
  }
  const holders = isQualified(id) ? [] : scope.filter((holder) => exists(`${holder}:${id}`));
  if (holders.length > 1 && holders[0] !== pack) {
    validation.fault(
      walk.path,
      `"${id}" is ambiguous: ${holders.join(' and ')} each have it. Write it with its pack.`,
    );
  }
}

/** Whether a walk is inside something that is sent to a linked character, whose packs declare its tags. */
function isSentToLink({ release }: Validation, { path }: Walk): boolean {
  let node: unknown = release;
  return path.some((key) => {
    node = getOwn(node as Record<string, unknown>, String(key));
    return typeof node === 'object' && node !== null && 'to' in node && typeof node.to === 'object';
  });
}

/** Checks the references that loading lets pass, and that every written tag is declared. */
export function checkReferences(validation: Validation): void {
  const { ruleset, pack } = validation;
  visitPack(ruleset, pack, 'written', {
    reference: (id, reference, walk) => void checkReference(id, reference, walk, validation),
    tag(tag, walk) {
      if (isDeclaredTag(ruleset, tag, pack) || isSentToLink(validation, walk)) return undefined;
      return void validation.fault(walk.path, `The tag "${tag}" is not declared in the rules' \`tags\`.`);
    },
  });
}
