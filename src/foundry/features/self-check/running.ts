import { localize, logFailure, messageOf, MODULE_ID, notify } from '../../core/base/index.ts';
import { CHARACTER_TYPE } from '../../core/mapping/index.ts';
import { CharacterModel } from '../../core/models/character.ts';
import { confirm, prompt } from '../../core/ui/prompt.ts';
import { Bench, type Check, type Need } from './bench.ts';
import { CLIENT_CHECKS } from './checks/clients.ts';
import { FILE_CHECKS } from './checks/files.ts';
import { INTERFACE_CHECKS } from './checks/interface.ts';
import { TOKEN_CHECKS } from './checks/tokens.ts';
import { WRITE_CHECKS } from './checks/writes.ts';

const TIMEOUT_MS = 20_000;

/** By the ID that docs/foundry-api.md gives each. What its failure means is `OCF.SelfCheck.Means.<ID>`. */
const CHECKS = { ...CLIENT_CHECKS, ...WRITE_CHECKS, ...TOKEN_CHECKS, ...INTERFACE_CHECKS, ...FILE_CHECKS };

interface Result {
  id: string;
  verdict: boolean | Need;
  /** What it threw. */
  error?: string;
}

async function resultOf(id: string, work: () => ReturnType<Check>): Promise<Result> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise<never>((_resolve, reject) => {
    timer = setTimeout(reject, TIMEOUT_MS, new Error(`no answer in ${TIMEOUT_MS / 1000} seconds`));
  });
  try {
    return { id, verdict: await Promise.race([work(), late]) };
  } catch (error) {
    return { id, verdict: false, error: messageOf(error) };
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Whether the start-up script ran only once. If loading this file ran it again, Foundry's model is not the class
 * imported here.
 */
const hasStartedOnce = () => (CONFIG.Actor.dataModels[CHARACTER_TYPE] as unknown) === CharacterModel;

/** Tries each check on scratch documents, which it deletes whatever happens. All others need the first two. */
async function runChecks(): Promise<Result[]> {
  const results = [await resultOf('single-start', hasStartedOnce)];
  if (!hasStartedOnce()) return results;
  const opening = Bench.open();
  results.push(
    await resultOf('scratch-actor', () => opening.then((bench) => bench.placeToken()).then(() => true)),
  );
  const bench = await opening.catch(() => undefined);
  if (!bench) return results;
  for (const [id, check] of Object.entries(CHECKS)) results.push(await resultOf(id, () => check(bench)));
  for (const error of await bench.close()) {
    logFailure('A scratch document was not deleted', error);
    notify('warn', localize('OCF.SelfCheck.LeftOver', { reason: messageOf(error) }));
  }
  return results;
}

const meaningOf = (id: string) => localize(`OCF.SelfCheck.Means.${id}`);

/** A line for a bug tracker. */
function lineOf({ id, verdict, error }: Result): string {
  if (verdict !== false) return `${id}: ${verdict === true ? 'ok' : 'not tried'}`;
  return `${id}: FAILED${error === undefined ? '' : ` (${error})`}. ${meaningOf(id)}`;
}

function reportOn(results: Result[]) {
  const versions = `OCF Sheets ${game.modules.get(MODULE_ID).version}, Foundry ${game.version}, ${game.system.id} ${game.system.version}`;
  const failures = results
    .filter(({ verdict }) => verdict === false)
    .map(({ id }) => ({ id, meaning: meaningOf(id) }));
  const needs = results.flatMap(({ verdict }) => (typeof verdict === 'string' ? verdict : []));
  const counts = {
    passed: results.length - failures.length - needs.length,
    failed: failures.length,
    untried: needs.length,
  };
  return {
    summary: localize('OCF.SelfCheck.Summary', counts),
    failures,
    needs: [...new Set(needs)].map((need) => localize(`OCF.SelfCheck.Needs.${need}`)),
    text: [versions, ...results.map(lineOf)].join('\n'),
  };
}

/** Runs the self-check if the GM agrees, and shows its report. */
export async function offerSelfCheck(): Promise<void> {
  const title = localize('OCF.SelfCheck.Title');
  if (!(await confirm(title, localize('OCF.SelfCheck.Question'), localize('OCF.SelfCheck.Run')))) return;
  notify('info', localize('OCF.SelfCheck.Running'));
  const report = reportOn(await runChecks());
  await prompt({
    title,
    template: 'self-check/report',
    context: report,
    confirm: localize('OCF.SelfCheck.Copy'),
    width: 520,
    read: () => game.clipboard.copyPlainText(report.text),
  });
}
