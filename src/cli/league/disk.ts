// Loads a league from the disk.
import { readdirSync } from 'node:fs';
import type { Files } from '../../league/files.js';
import { loadHistory } from '../../league/load.js';
import { Problems } from '../../problems.js';
import type { ReadOptions } from '../../read/options.js';
import { readBytes } from '../input.js';
import { identityOf } from '../output.js';
import { fileError, hasCode, showProgress, UsageError } from '../terminal.js';

export interface LeagueArguments extends Pick<ReadOptions, 'scoring' | 'encoding'> {
  readonly week?: number;
  readonly strict?: boolean;
}

function list(folder: string): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).map((entry) =>
      entry.isDirectory() ? `${entry.name}/` : entry.name,
    );
  } catch (error) {
    if (hasCode(error, 'ENOENT')) return [];
    throw fileError(`read the folder ${folder}`, error);
  }
}

export const DISK: Files = { read: readBytes, list, identityOf };

export async function loadLeague(
  command: string,
  [file, ...more]: readonly string[],
  args: LeagueArguments & { readonly forMakeUps?: boolean },
  files = DISK,
) {
  if (!file || more.length > 0)
    throw new UsageError(`name one league file, as in: tenpin league ${command} league.yaml`);
  const problems = new Problems(args.strict);
  const onWeek = (week: number) => showProgress(() => `Reading week ${week}`);
  return { problems, history: await loadHistory(file, files, { ...args, onWeek }, problems) };
}
