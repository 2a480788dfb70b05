import {
  attempting,
  compileChoose,
  describeChooseProblem,
  fixedCatalog,
  outlineOf,
  parseToken,
  type Choose,
  type GameWords,
} from '../choose/index.ts';
import { isRecord, withoutKey, type Manifest, type Ruleset } from '../engine/index.ts';
import { asMessage } from '../text/index.ts';
import type { Locate } from './document.ts';
import { errorAt, hasError, type Problem } from './problems.ts';
import type { DataPath } from './yaml.ts';

type Data = Record<string, unknown>;
type Replace = (choice: Data, path: DataPath) => Data;

/** The keys that a token stands for. */
const SAID_BY_TOKEN = ['from', 'eligible', 'waivePrerequisites'];

const each = (list: unknown, path: DataPath, change: Replace) =>
  Array.isArray(list)
    ? list.map((one: unknown, at) => (isRecord(one) ? change(one, [...path, at]) : one))
    : list;

function withChoices(owner: Data, path: DataPath, replace: Replace): Data {
  if (!Array.isArray(owner.choices)) return owner;
  const choices = each(owner.choices, [...path, 'choices'], (choice, at) => {
    if ('choose' in choice) return replace(choice, at);
    const { from } = choice;
    if (!isRecord(from) || !('options' in from)) return choice;
    return {
      ...choice,
      from: {
        ...from,
        options: each(from.options, [...at, 'from', 'options'], (option, inner) =>
          withChoices(option, inner, replace),
        ),
      },
    };
  });
  return { ...owner, choices };
}

/** A release that is not yet checked, with each choice that gives `choose` replaced. */
function replacing<Release>(release: Release, replace: Replace): Release {
  if (!isRecord(release)) return release;
  const { rules, content } = release;
  return {
    ...release,
    ...(isRecord(rules) && { rules: withChoices(rules, ['rules'], replace) }),
    ...(Array.isArray(content) && {
      content: each(content, ['content'], (item, path) => withChoices(item, path, replace)),
    }),
  };
}

/** Notes a title as text, under a key made of its own words, which translations can rely on. */
function keyFor(title: string, titles: Map<string, string>): string {
  const words = title.toLowerCase().match(/[a-z0-9]+/g) ?? ['title'];
  const first = `choose.${words.slice(0, 8).join('-')}`;
  const message = asMessage(title);
  let key = first;
  for (let count = 2; (titles.get(key) ?? message) !== message; count++) key = `${first}-${count}`;
  titles.set(key, message);
  return key;
}

/** What compiling a pack's tokens needs. `load` notes its own problems, and then gives nothing. */
export interface Compiling<Release> extends GameWords {
  manifest: Manifest;
  locate: Locate;
  problems: Problem[];
  load(release: Release): Ruleset | undefined;
}

/**
 * Turns each `choose` into a standard choice. A token needs the ruleset that it is part of, so the pack is loaded
 * first with blank choices, for the names of things, and then with their outlines, for who else can pick what.
 */
export function withCompiledChoices<Release>(
  release: Release,
  compiling: Compiling<Release>,
): Release | undefined {
  const { manifest, locate, problems, load } = compiling;
  let count = 0;
  const blank = ({ id }: Data) => ({ id, from: { values: [++count] } });
  const blanked = replacing(release, blank);
  if (count === 0) return release;
  const named = load(blanked);
  if (!named) return undefined;

  const names = fixedCatalog(named, compiling);
  const tokens = new Map<Data, Choose>();
  const report = (path: DataPath, message: string) =>
    problems.push(errorAt(locate([...path, 'choose']), message));
  const outlined = replacing(release, (choice, path) => {
    const parsed = parseToken(String(choice.choose), names.subjects);
    for (const key of SAID_BY_TOKEN)
      if (key in choice)
        report(path, `A choice with \`choose\` cannot have \`${key}\`: the token says that.`);
    if (!parsed.ok) for (const problem of parsed.errors) report(path, describeChooseProblem(problem));
    else tokens.set(choice, parsed.choose);
    const choose = tokens.get(choice);
    const outline =
      choose?.form === 'object'
        ? attempting(() => outlineOf(names, choose, choice.activate !== false))
        : undefined;
    return outline && 'from' in outline
      ? {
          id: choice.id,
          ...outline,
          ...('unique' in choice && { unique: choice.unique }),
          ...(choice.activate === false && { activate: false }),
          ...('addAs' in choice && { addAs: choice.addAs }),
        }
      : blank(choice);
  });
  const ruleset = hasError(problems) ? undefined : load(outlined);
  if (!ruleset) return undefined;

  const catalog = fixedCatalog(ruleset, compiling);
  const titles = new Map<string, string>();
  const compiled = replacing(release, (choice, path) => {
    const { choose: _, ...written } = choice;
    const token = tokens.get(choice);
    const result = token && compileChoose(catalog, token, choice.activate !== false);
    if (!result?.ok) {
      for (const problem of result?.errors ?? []) report(path, describeChooseProblem(problem));
      return written;
    }
    for (const warning of result.warnings)
      problems.push({
        ...locate([...path, 'choose']),
        severity: 'warning',
        message: describeChooseProblem(warning),
      });
    const prompt =
      result.title === undefined || 'prompt' in written ? undefined : keyFor(result.title, titles);
    // OCF always checks the prerequisites of a copy, so a choice of copies cannot waive them.
    const keys = 'addAs' in choice ? withoutKey(result.keys, 'waivePrerequisites') : result.keys;
    return { id: choice.id, ...keys, ...(prompt && { prompt }), ...written };
  });
  if (hasError(problems) || titles.size === 0 || !isRecord(compiled))
    return hasError(problems) ? undefined : compiled;
  const i18n = isRecord(compiled.i18n) ? compiled.i18n : {};
  const { defaultLanguage = 'en' } = manifest;
  return {
    ...compiled,
    i18n: { ...i18n, [defaultLanguage]: { ...Object.fromEntries(titles), ...Object(i18n[defaultLanguage]) } },
  };
}
