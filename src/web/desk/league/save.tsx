// Saves a league as its one file, and says no more of that file than is known.
import { fileSave } from 'browser-fs-access';
import { PACKED_EXTENSION } from '../../../app/editor/terms.js';
import { digestOfFiles, isOf } from '../../../app/editor/work.js';
import { ask } from '../jobs.js';
import { Button } from '../parts/controls.js';
import { fileNameOf } from '../parts/outputs.js';
import { timeInWords } from '../parts/times.js';
import { inTurn } from '../state/commands.js';
import { desk, note } from '../state/desk.js';
import type { Copy } from '../state/storage.js';

const TYPE = 'application/x-tenpin';

/** Where the browser can save in place: a league's file, and when that was last written from here. */
const savedTo = new Map<string, { handle: FileSystemFileHandle; writtenAt: number }>();

/** A copy may come to hold another league or season, which must not get the file of the one before. */
const keyOf = ({ id, work }: Copy): string => `${id} ${isOf('league', work) && work.settings.origin}`;

export const isSaved = ({ work, saved }: Copy): boolean => digestOfFiles(work.files) === saved;

/** The download that has the league as it is now, if there has been one. */
export const downloadOf = ({ work, downloaded }: Copy): Copy['downloaded'] =>
  downloaded?.digest === digestOfFiles(work.files) ? downloaded : undefined;

export const isBehind = (copy: Copy): boolean =>
  isOf('league', copy.work) && !isSaved(copy) && !downloadOf(copy);

/** A file that something else has written since is not replaced unasked. */
async function handleFor(copy: Copy): Promise<FileSystemFileHandle | null> {
  const { handle, writtenAt } = savedTo.get(keyOf(copy)) ?? {};
  const file = await handle?.getFile().catch(() => undefined);
  return handle && file && file.lastModified === writtenAt ? handle : null;
}

export async function save(): Promise<void> {
  const copy = await inTurn(() => desk.copy);
  if (!copy) return;
  const { files } = copy.work;
  const zipped = ask('zip', files).then((bytes) => new Blob([bytes], { type: TYPE }));
  const name = fileNameOf(copy.title) + PACKED_EXTENSION;
  const options = {
    fileName: name,
    extensions: [PACKED_EXTENSION],
    mimeTypes: [TYPE],
    description: 'tenpin league',
  };
  const handle = await fileSave(zipped, options, await handleFor(copy));
  const digest = digestOfFiles(files);
  // The download may have taken the place of the file that was opened.
  const saved = isSaved(copy) ? digest : undefined;
  if (!handle) return note({ saved, downloaded: { digest, name, at: Date.now() } }, copy.id);
  note({ saved: digest, downloaded: undefined }, copy.id);
  savedTo.set(keyOf(copy), { handle, writtenAt: (await handle.getFile()).lastModified });
}

export function SaveButton({ copy }: { readonly copy: Copy }) {
  const download = downloadOf(copy);
  const state = download
    ? `Downloaded ${download.name}, ${timeInWords(download.at)}`
    : isSaved(copy)
      ? 'Your file is up to date'
      : 'Not saved to your file';
  return (
    <>
      <span class={isBehind(copy) ? 'saved behind' : 'saved'}>{state}</span>
      <Button look={isBehind(copy) ? 'main' : undefined} does={save}>
        Save
      </Button>
    </>
  );
}
