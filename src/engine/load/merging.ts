import { isRecord, getOwn } from '../records.ts';
import type { Conflict } from './ruleset.ts';

/** `patch` over `base`: objects key by key, and anything else, lists included, replaced whole. */
export function mergeObjects<T extends object>(base: T, patch: object): T {
  const earlier: Record<string, unknown> = isRecord(base) ? base : {};
  const entries = Object.entries(patch).map(([key, value]: [string, unknown]) => {
    const old = getOwn(earlier, key);
    return [
      key,
      isRecord(old) && isRecord(value) ? mergeObjects(old, value) : value === undefined ? old : value,
    ];
  });
  return { ...base, ...Object.fromEntries(entries) };
}

function leafProperties(patch: object, prefix = ''): string[] {
  return Object.entries(patch).flatMap(([key, value]: [string, unknown]) =>
    isRecord(value) ? leafProperties(value, `${prefix}${key}.`) : [prefix + key],
  );
}

/** Notices two packs setting the same property of the same thing. */
export class ConflictLog {
  readonly conflicts: Conflict[] = [];
  private readonly setters = new Map<string, string>();

  record(target: string, patch: object, pack: string): void {
    for (const property of leafProperties(patch)) {
      const key = `${target} ${property}`;
      const earlier = this.setters.get(key);
      if (earlier !== undefined && earlier !== pack)
        this.conflicts.push({ target, property, packs: [earlier, pack] });
      this.setters.set(key, pack);
    }
  }
}
