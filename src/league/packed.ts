// A league as one file: a zip of its folder, with nothing else in it.
import {
  type Entry,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import { quote } from '../text.js';
import { LEAGUE_FILE } from './init/template.js';
import { MOST_FILES, refusal, refuseIfTooLarge } from './packed-limits.js';

export interface LeagueFolder {
  /** The league file's name. */
  readonly file: string;
  /** By their paths in the folder. */
  readonly contents: ReadonlyMap<string, Uint8Array>;
}

const LEADS_OUTSIDE = /^\/|^[a-z]:|(?:^|\/)\.\.(?:\/|$)/i;
/** What a Mac adds to a zip. */
const LITTER = /^__MACOSX\//;

/** One who zips a folder by hand, or chooses one, gets the folder's name before every path. */
export function leagueFolderOf(given: ReadonlyMap<string, Uint8Array>, name: string): LeagueFolder {
  const [top = '', another] = new Set(Array.from(given.keys(), (path) => /^[^/]*\//.exec(path)?.[0] ?? ''));
  const contents = new Map(
    Array.from(given, ([path, bytes]) => [another === undefined ? path.slice(top.length) : path, bytes]),
  );
  const candidates = [...contents.keys()].filter((path) => /^[^/.][^/]*\.ya?ml$/i.test(path));
  const file = candidates.length === 1 ? candidates[0] : candidates.find((path) => path === LEAGUE_FILE);
  if (file) return { file, contents };
  throw refusal(
    name,
    `has no ${LEAGUE_FILE} at its top`,
    'Choose the folder that holds the league file itself.',
  );
}

/** No checksum covers a name, so each is compared with its copy beside the file's content. */
const ZIP_OPTIONS = {
  checkSignature: true,
  checkLocalDirectory: true,
  strictness: 'tolerant',
  filenameValidation: 'tolerant',
  useWebWorkers: false,
} as const;

/** Stops one past the limit, since each entry takes much memory. */
async function entriesIn(bytes: Uint8Array): Promise<Entry[]> {
  const entries: Entry[] = [];
  for await (const entry of new ZipReader(new Uint8ArrayReader(bytes), ZIP_OPTIONS).getEntriesGenerator())
    if (entries.push(entry) > MOST_FILES) break;
  return entries;
}

/** `savedAt` is the time of its latest file, in milliseconds. */
export async function unpackLeague(
  bytes: Uint8Array,
  name: string,
): Promise<LeagueFolder & { savedAt: number }> {
  const damaged = () => {
    throw refusal(name, 'is damaged, or is no league that tenpin has saved', 'Open an earlier copy of it.');
  };
  refuseIfTooLarge(name, [bytes.length]);
  const entries = await entriesIn(bytes).catch(damaged);
  refuseIfTooLarge(
    name,
    entries.map(({ uncompressedSize }) => uncompressedSize),
  );
  if (entries.length === 0) damaged();
  const contents = new Map<string, Uint8Array>();
  for (const entry of entries) {
    if (entry.directory && entry.uncompressedSize > 0) damaged();
    if (entry.directory) continue;
    const content = await entry.getData(new Uint8ArrayWriter()).catch(damaged);
    const path = entry.filename.replaceAll('\\', '/').replace(/^\.\//, '');
    if (LEADS_OUTSIDE.test(path))
      throw refusal(
        name,
        `holds ${quote(path)}, which lies outside its folder`,
        'Ask its sender to save it again.',
      );
    if (contents.has(path)) damaged();
    if (!LITTER.test(path)) contents.set(path, content);
  }
  const savedAt = Math.max(...entries.map(({ lastModDate }) => lastModDate.getTime()));
  return { ...leagueFolderOf(contents, name), savedAt };
}
