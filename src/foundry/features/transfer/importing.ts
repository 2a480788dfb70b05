import { checkCharacter, type CharacterSource, type Problem } from '../../../sources/index.ts';
import { localize, messageOf, notify } from '../../core/base/index.ts';
import { findPack, packsLoaded } from '../../core/registry/index.ts';
import { askForSides } from '../../core/tokens/index.ts';
import { problemLines, readFiles, type PickedFile } from '../../core/ui/files.ts';
import { prompt } from '../../core/ui/prompt.ts';
import { nameApart } from '../foes/index.ts';
import { providePacks, readCharacterFiles } from '../packs/index.ts';
import { importCharacterWith } from './character-files.ts';
import { namesOf, sortOut, updateFrom } from './returning.ts';

/** The actors that an import touched, by the key of the sentence that tells of them. */
type Outcome = Record<'Imported' | 'Updated' | 'Skipped', Actor[]>;

function isSound(source: CharacterSource, problems: Problem[]): boolean {
  const releases = source.character.packs.flatMap((pin) => findPack(pin)?.release ?? []);
  const checked = checkCharacter(source, releases);
  problems.push(...checked.problems);
  return checked.ok;
}

async function report(outcome: Outcome, problems: Problem[], notes: string[]): Promise<void> {
  const sentences = Object.entries(outcome)
    .filter(([, actors]) => actors.length > 0)
    .map(([key, actors]) =>
      localize(`OCF.Transfer.${key}`, { count: actors.length, names: namesOf(actors) }),
    );
  const summary = sentences.join(' ') || localize('OCF.Transfer.NotImported');
  if (problems.length + notes.length === 0) return notify('info', summary);
  await prompt({
    title: localize('OCF.Transfer.Import'),
    template: 'transfer/status',
    context: { summary, problems: problemLines(problems), notes },
    confirm: localize('OCF.Building.Done'),
    width: 520,
    read: () => true,
  });
}

/** Makes or updates an actor for each sound character in some files, and reports the others with file and line. */
export async function importCharacters(picked: readonly PickedFile[]): Promise<void> {
  if (picked.length === 0) return;
  const [files] = await Promise.all([readFiles(picked), packsLoaded()]);
  const readings = await readCharacterFiles(files);
  const provided = await providePacks(readings.flatMap((read) => (read.ok ? read.value : [])));
  const problems = [...readings.flatMap((read) => read.problems), ...provided.problems];
  const { arrivals, skipped } = await sortOut(provided.sources.filter((source) => isSound(source, problems)));

  const outcome: Outcome = { Imported: [], Updated: [], Skipped: skipped };
  for (const { character, locate, actor, isCopy } of arrivals) {
    try {
      if (actor) await updateFrom(actor, character);
      const options = { path: locate([]).file, rename: isCopy ? nameApart : undefined };
      const done = actor ?? (await importCharacterWith(character, options));
      outcome[actor ? 'Updated' : 'Imported'].push(done);
    } catch (error) {
      problems.push({ ...locate([]), severity: 'error', message: messageOf(error) });
    }
  }
  await report(outcome, problems, provided.notes);
  await askForSides(outcome.Imported);
}
