import {
  convertChoose,
  describeChooseProblem,
  selectChoose,
  type ChooseOption,
  type ChooseProblem,
} from '../choose/index.ts';
import { loadRuleset } from '../engine/index.ts';
import type { BuiltPack } from '../sources/index.ts';
import { createText } from '../text/index.ts';
import { openCharacter } from './open-character.ts';
import { openPacks } from './open-packs.ts';
import { BadInput, print, report } from './terminal.ts';

interface ChooseOptions {
  pack: string[];
  character?: string;
  from5x?: boolean;
  json?: boolean;
}

/** A token's problems, with a mark under the column of each. */
function refusal(token: string, errors: ChooseProblem[]): BadInput {
  const lines = errors.flatMap((error) => [
    `error: ${describeChooseProblem(error)}`,
    ...(error.column === undefined || token.length > 200
      ? []
      : [`  ${token}`, `  ${'^'.padStart(error.column)}`]),
  ]);
  return new BadInput(lines.join('\n'));
}

function rulesetOf(packs: BuiltPack[]) {
  const loaded = loadRuleset(packs.map(({ bundle }) => bundle.release));
  if (loaded.ok) return loaded.ruleset;
  throw new BadInput(loaded.errors.map((error) => `error: ${createText().error(error)}`).join('\n'));
}

/** `choose`: lists a token's options. */
export function choose(written: string, options: ChooseOptions): void {
  const packs = openPacks(options.pack);
  const opened = options.character === undefined ? undefined : openCharacter(options.character, packs);
  const { character, sheet } = opened ?? {};
  const ruleset = opened?.ruleset ?? rulesetOf(packs);
  const text = createText({ ruleset }).forCharacter(character);
  const vocabularies = Object.fromEntries(
    packs.map(({ bundle }) => [bundle.release.manifest.id, bundle.vocabulary]),
  );
  const words = { vocabularies, nameOf: (id: string) => text.setMember(id), sheet };

  const converted = options.from5x ? convertChoose(written, ruleset, words) : undefined;
  if (converted && !converted.ok) throw refusal(written, converted.errors);
  if (converted) report(`As 6.0: ${converted.text}`);
  for (const warning of converted?.warnings ?? []) report(`warning: ${describeChooseProblem(warning)}`);
  const token = converted?.text ?? written;
  const selection = selectChoose(ruleset, character, token, words);
  if (!selection.ok) throw refusal(token, selection.errors);
  for (const warning of selection.warnings) report(`warning: ${describeChooseProblem(warning)}`);

  const label = ({ id, pick, level, amount }: ChooseOption): string =>
    [text.setMember(id), pick && `(${label(pick)})`, level, amount]
      .filter((part) => part !== undefined)
      .join(' ');
  const { ok: _, ...result } = selection;
  if (options.json) print(JSON.stringify({ token, ...result }, null, 2));
  else
    for (const option of selection.options)
      print(label(option) === String(option.id) ? label(option) : `${option.id}\t${label(option)}`);
}
