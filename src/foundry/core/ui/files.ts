import { isClutter, isDataFile, type SourceFile } from '../../../sources/files.ts';
import { enforceInputLimit } from '../../../sources/limits.ts';
import { describeProblem, Unreadable, type Problem } from '../../../sources/problems.ts';
import { Refusal } from '../base/index.ts';

/** The most problems that a report lists. The first few are the ones to mend. */
const MOST_PROBLEMS = 100;

/** A file that the user gave, with its path in the folder that they gave. */
export interface PickedFile {
  path: string;
  file: File;
}

/** What `transfer/status` shows of an import. */
export interface ImportStatus {
  busy?: boolean;
  /** Absent while it is not known how much there is to do. */
  percent?: number;
  /** What is being done just now, if that can be stopped. */
  activity?: string;
  summary?: string;
  notes?: string[];
  /** Newer versions, each with what fetches it. */
  updates?: { text: string; source: string }[];
  problems?: ReturnType<typeof problemLines>;
}

/** Problems with their files and lines, the errors first. */
export function problemLines(problems: readonly Problem[]) {
  const lines = problems.map((problem) => ({
    text: describeProblem(problem),
    isError: problem.severity === 'error',
  }));
  return lines.sort((a, b) => Number(b.isError) - Number(a.isError)).slice(0, MOST_PROBLEMS);
}

/** Asks for files, or for a folder. Gives none if the user cancels. */
export function pickFiles({ folder = false } = {}): Promise<PickedFile[]> {
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    multiple: true,
    webkitdirectory: folder,
  });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () =>
      resolve([...(input.files ?? [])].map((file) => ({ file, path: file.webkitRelativePath || file.name })));
    input.click();
  });
}

/** Reads files. Of a folder it reads only YAML and JSON, and nothing at all if any limit is passed. */
export async function readFiles(picked: readonly PickedFile[]): Promise<SourceFile[]> {
  const isWanted = ({ path }: PickedFile) =>
    !path.includes('/') || (isDataFile(path) && !path.split('/').some(isClutter));
  const wanted = picked.filter(isWanted);
  try {
    const place = { file: wanted[0]?.path.split('/')[0] ?? '' };
    enforceInputLimit('entryCount', wanted.length, place);
    for (const { file, path } of wanted) enforceInputLimit('fileSize', file.size, { file: path });
    enforceInputLimit(
      'unpackedSize',
      wanted.reduce((sum, { file }) => sum + file.size, 0),
      place,
    );
  } catch (error) {
    throw error instanceof Unreadable
      ? new Refusal('OCF.Transfer.Problem', { file: error.place.file, problem: error.message })
      : error;
  }
  return Promise.all(
    wanted.map(async ({ file, path }) => ({ path, bytes: new Uint8Array(await file.arrayBuffer()) })),
  );
}
