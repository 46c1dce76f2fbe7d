// A league as one file: a zip of its folder, with nothing else in it.
import { Uint8ArrayReader, Uint8ArrayWriter, ZipReader } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { quote } from '../text.js';
import { LEAGUE_FILE } from './init/template.js';
import { refusal, refuseIfTooLarge } from './packed-limits.js';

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

export async function unpackLeague(bytes: Uint8Array, name: string): Promise<LeagueFolder> {
  const damaged = () => {
    throw refusal(name, 'is damaged, or is no league that tenpin has saved', 'Open an earlier copy of it.');
  };
  refuseIfTooLarge(name, [bytes.length]);
  const options = {
    checkSignature: true,
    strictness: 'tolerant',
    filenameValidation: 'tolerant',
    useWebWorkers: false,
  } as const;
  const entries = await new ZipReader(new Uint8ArrayReader(bytes), options).getEntries().catch(damaged);
  refuseIfTooLarge(
    name,
    entries.map(({ uncompressedSize }) => uncompressedSize),
  );
  const contents = new Map<string, Uint8Array>();
  for (const entry of entries) {
    const path = entry.filename.replaceAll('\\', '/').replace(/^\.\//, '');
    if (LEADS_OUTSIDE.test(path))
      throw refusal(
        name,
        `holds ${quote(path)}, which lies outside its folder`,
        'Ask its sender to save it again.',
      );
    if (contents.has(path)) damaged();
    if (!entry.directory && !LITTER.test(path))
      contents.set(path, await entry.getData(new Uint8ArrayWriter()).catch(damaged));
  }
  return leagueFolderOf(contents, name);
}
