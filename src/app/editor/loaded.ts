// A league's folder, loaded for the desk. It is there even while a week is half typed, or has an error.
import { isFault, UsageError } from '../../errors.js';
import { readLeague } from '../../league/file/index.js';
import { type Files, filesInMemory } from '../../league/files.js';
import { loadAsFarAsPossible, type LoadedHistory } from '../../league/load.js';
import type { League } from '../../league/model.js';
import { movesInWhatWasBowled } from '../../league/published/moves.js';
import { NOTHING_PUBLISHED, recordsToCompare } from '../../league/published/record.js';
import { type Season, seasonAfter } from '../../league/season.js';
import { Problems } from '../../problems.js';
import { withoutUntouchedForms } from '../entry-form.js';
import { lastToPublish, type Memory, readMemory } from '../memory.js';
import type { Shell } from '../outcome.js';
import { type PageProblem, pageProblemsOf } from './page-problems.js';
import { siteIn } from './records.js';
import { type Folder, isSameContent } from './work.js';

interface Unreadable {
  /** A gap is none. */
  readonly problems: readonly PageProblem[];
  /** None if the league file itself is refused. */
  readonly league?: League;
  readonly history?: undefined;
}

export interface Readable {
  readonly problems: readonly PageProblem[];
  readonly league: League;
  readonly history: LoadedHistory;
  /** With every week that has begun, since one with gaps must hide no move in the weeks after it. */
  readonly season: Season;
  /** Without the forms that nobody has typed in. */
  readonly files: Files;
  readonly memory: Memory;
  /** What would move if it were published now. */
  readonly moves: readonly string[];
}

export type Loaded = Readable | Unreadable;

/** Records that cannot be read stop only the publishing. */
export function memoryIfAny({ files }: Folder): Memory {
  try {
    return readMemory(siteIn(files), filesInMemory(files));
  } catch {
    return { version: 1, ...NOTHING_PUBLISHED };
  }
}

/** With a week `toFinish`, it is the league as it would be published with that week. */
export async function load(
  folder: Folder,
  shell?: Pick<Shell, 'onProgress'>,
  toFinish?: number,
): Promise<Loaded> {
  const { file, encoding } = folder;
  const all = filesInMemory(folder.files);
  const memory = memoryIfAny(folder);
  const files = withoutUntouchedForms(all, memory);
  const onWeek = (number: number) => shell?.onProgress?.(() => `Reading week ${number}`);
  const week = toFinish && lastToPublish(toFinish, memory);
  const found = new Problems();
  const history = await loadAsFarAsPossible(
    file,
    { files, onWeek, encoding, week, countsUpTo: 0 },
    found,
  ).catch((error: unknown) => {
    if (!(error instanceof UsageError)) throw error;
    return found.report({ code: 'bad-league-file', file, message: error.message });
  });
  const problems = pageProblemsOf(found.findings(), 'league');
  if (isFault(history)) {
    const league = await readLeague(file, all, new Problems(), encoding).catch(() => undefined);
    return { problems, league: isFault(league) ? undefined : league };
  }
  const { league } = history;
  const season = seasonAfter({ ...history, weeks: history.begun }, week);
  const moves = movesInWhatWasBowled(recordsToCompare(memory, season));
  return { problems, league, history, season, files, memory, moves };
}

/** The latest first: the league before a command, and after it. */
let recent: { readonly folder: Folder; readonly loaded: Loaded }[] = [];
const MOST_RECENT = 2;

const areSame = (one: Folder, other: Folder): boolean =>
  one.file === other.file &&
  one.encoding === other.encoding &&
  one.files.size === other.files.size &&
  [...one.files].every(([path, content]) => isSameContent(content, other.files.get(path)));

/** The screen has loaded the league before a command, and shows it afterwards. So the three need one load between them. */
export async function loadOnce(folder: Folder, shell?: Pick<Shell, 'onProgress'>): Promise<Loaded> {
  const known = recent.find((each) => areSame(each.folder, folder));
  const latest = known ?? {
    folder: { ...folder, files: new Map(folder.files) },
    loaded: await load(folder, shell),
  };
  recent = [latest, ...recent.filter((each) => each !== latest)].slice(0, MOST_RECENT);
  return latest.loaded;
}
