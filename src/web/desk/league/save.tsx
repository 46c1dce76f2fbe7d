// Saves a league as its one file, and says whether that file is behind.
import { fileSave } from 'browser-fs-access';
import { PACKED_EXTENSION } from '../../../league/files.js';
import { ask } from '../jobs.js';
import { Button } from '../parts/controls.js';
import { fileNameOf } from '../parts/outputs.js';
import { desk, inTurn, note } from '../state/desk.js';
import type { Copy } from '../state/storage.js';
import { digestOfFiles } from '../../../app/editor/work.js';

const TYPE = 'application/x-tenpin';

/** By a copy's id, where the browser can save in place: its file, and when that was last written from here. */
const savedTo = new Map<string, { handle: FileSystemFileHandle; writtenAt: number }>();

export const hasUnsavedChanges = ({ work, saved }: Copy): boolean =>
  work.settings.kind !== 'table' && digestOfFiles(work.files) !== saved;

/** A file that something else has written since is not replaced unasked. */
async function handleFor(id: string): Promise<FileSystemFileHandle | null> {
  const { handle, writtenAt } = savedTo.get(id) ?? {};
  const file = await handle?.getFile().catch(() => undefined);
  return handle && file && file.lastModified === writtenAt ? handle : null;
}

export async function save(): Promise<void> {
  const copy = await inTurn(() => desk.copy);
  if (!copy) return;
  const { files } = copy.work;
  const zipped = ask('zip', files).then((bytes) => new Blob([bytes], { type: TYPE }));
  const options = {
    fileName: fileNameOf(copy.title) + PACKED_EXTENSION,
    extensions: [PACKED_EXTENSION],
    mimeTypes: [TYPE],
    description: 'tenpin league',
  };
  const handle = await fileSave(zipped, options, await handleFor(copy.id));
  note({ saved: digestOfFiles(files) }, copy.id);
  if (handle) savedTo.set(copy.id, { handle, writtenAt: (await handle.getFile()).lastModified });
}

export function SaveButton({ copy }: { readonly copy: Copy }) {
  const isBehind = hasUnsavedChanges(copy);
  return (
    <>
      <span class={isBehind ? 'saved behind' : 'saved'}>
        {isBehind ? 'Not saved to your file' : 'Your file is up to date'}
      </span>
      <Button look={isBehind ? 'main' : undefined} does={save}>
        Save
      </Button>
    </>
  );
}
