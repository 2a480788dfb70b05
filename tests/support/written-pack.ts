import { parse } from 'yaml';
import { type Character, loadRuleset, type PackRelease, type Ruleset } from '../../src/engine/index.ts';

/** A release from YAML: rules sections, and beside them `content`, `text` (English) and `i18n`. */
export function writtenPack(yaml: string, id = 'game', dependencies: string[] = []): PackRelease {
  const { content = [], text = {}, i18n, ...rules } = parse(yaml) ?? {};
  const manifest = {
    id,
    version: '1.0.0',
    specVersion: '0.1.0',
    license: 'MIT',
    defaultLanguage: 'en',
    dependencies: Object.fromEntries(dependencies.map((dependency) => [dependency, '^1.0.0'])),
  };
  return { manifest, rules, content, i18n: { ...i18n, en: text } };
}

/** The ruleset of the pack `game`, and of a pack `extra` that builds on it. */
export function writtenRuleset(game: string, extra?: string): Ruleset {
  const loaded = loadRuleset([writtenPack(game), ...(extra ? [writtenPack(extra, 'extra', ['game'])] : [])]);
  if (!loaded.ok) throw new Error(JSON.stringify(loaded.errors));
  return loaded.ruleset;
}

/** A character that pins every pack of a ruleset, with the rest of its file in YAML. */
export function writtenCharacter(ruleset: Ruleset, yaml = ''): Character {
  const packs = ruleset.packs.map(({ id, version }) => ({ id, version }));
  return { specVersion: '0.1.0', id: 'hero', packs, ...parse(yaml) };
}
