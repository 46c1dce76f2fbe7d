// The league's web site, as a zip or into a folder.
import type { Destination } from '../../../app/editor/league-outputs.js';
import { SCORECARD_PAGE, WORKER_FILE } from '../../../app/editor/terms.js';
import { asText } from '../../../app/editor/work.js';
import { RECORD, recordedIn } from '../../../app/site-folder.js';
import { asSentence, capitalised, listOf } from '../../../text.js';
import { download } from '../../parts/download.js';
import { bytesOf } from '../../parts/files.js';
import { ask } from '../jobs.js';
import { packedFile } from '../packed.js';
import { Button } from '../parts/controls.js';
import { agreesTo } from '../parts/fields.js';
import { say } from '../state/screen.js';
import { openFolder } from './props.js';

interface Site {
  readonly name: string;
  readonly week?: number;
}

async function requestFor({ week }: Site) {
  const scorecard = { page: packedFile(SCORECARD_PAGE), worker: packedFile(WORKER_FILE) };
  return { ...(await openFolder()), week, scorecard };
}

async function downloadZip(site: Site): Promise<void> {
  const files = await ask('siteOfLeague', await requestFor(site));
  download(`${site.name}.zip`, await ask('zip', files), 'application/zip');
}

type DirectoryPicker = (options: { mode: 'readwrite' }) => Promise<FileSystemDirectoryHandle>;
const pickFolder = (window as { showDirectoryPicker?: DirectoryPicker }).showDirectoryPicker?.bind(window);

async function contentsOf(folder: FileSystemDirectoryHandle): Promise<Destination> {
  const handles = new Map<string, FileSystemHandle>();
  for await (const handle of folder.values()) handles.set(handle.name, handle);
  const files = new Map<string, Uint8Array>();
  async function read(name: string) {
    if (handles.get(name)?.kind === 'file')
      files.set(name, await bytesOf(await (await folder.getFileHandle(name)).getFile()));
  }
  await read(RECORD);
  for (const [name] of recordedIn(asText(files.get(RECORD)))) await read(name);
  return { name: folder.name, names: [...handles.keys()], files };
}

/** A folder that is empty or has a site takes the files itself. Any other gets a folder for them. */
async function folderFor(
  { name }: Site,
  chosen: FileSystemDirectoryHandle,
): Promise<FileSystemDirectoryHandle> {
  const names = [];
  for await (const each of chosen.keys()) names.push(each);
  const isForTheSite =
    chosen.name === name || names.includes(RECORD) || names.every((each) => each.startsWith('.'));
  return isForTheSite ? chosen : chosen.getDirectoryHandle(name, { create: true });
}

async function writeSite(site: Site, pick: DirectoryPicker): Promise<void> {
  const folder = await folderFor(site, await pick({ mode: 'readwrite' }));
  const plan = await ask('siteForFolder', { ...(await requestFor(site)), into: await contentsOf(folder) });
  const lines = plan.losses.map((loss) => asSentence(capitalised(loss)));
  const title = `The site in "${folder.name}" has more than this one`;
  if (lines.length > 0 && !(await agreesTo({ title, lines, action: 'Replace that site' }))) return;

  async function write(name: string, content: string | Uint8Array<ArrayBuffer>) {
    const writing = await (await folder.getFileHandle(name, { create: true })).createWritable();
    await writing.write(content);
    await writing.close();
  }
  await write(RECORD, plan.recordMeanwhile);
  for (const [name, bytes] of plan.site) await write(name, bytes);
  for (const name of plan.outdated) await folder.removeEntry(name);
  await write(RECORD, plan.recordAfter);
  const leftThere =
    plan.edited.length > 0
      ? ` Outdated, but edited by somebody, and so left there: ${listOf(plan.edited)}.`
      : '';
  say(`The site is in the folder "${folder.name}".${leftThere}`);
}

export function SiteCard(site: Site) {
  return (
    <section class="card">
      <h3>The web site</h3>
      <p class="buttons">
        <Button does={() => downloadZip(site)}>Site as a zip</Button>
        {pickFolder && <Button does={() => writeSite(site, pickFolder)}>Site into a folder</Button>}
      </p>
      {pickFolder && (
        <p class="hint">
          Make a new folder for it the first time. The browser refuses Documents, Desktop and Downloads
          themselves.
        </p>
      )}
      <p>
        The site is plain files, and any web host will do. Many free ones have a page on which you drop the
        zip or the folder, and then give you an address for the bowlers. Drop the new one there each week.
        Anybody with the address can see the names and scores.
      </p>
    </section>
  );
}
