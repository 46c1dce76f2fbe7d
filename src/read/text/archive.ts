// Unpacks a workbook once, only to refuse one that is too large before it is parsed.
import { Unzip, UnzipInflate, zipSync } from 'fflate';
import type { Fault } from '../../errors.js';
import { MAX_INPUT_BYTES, MEBIBYTE, tooLarge } from '../limits.js';

const SLICE_BYTES = 4096;
const TAG_START = '<'.charCodeAt(0);
/** The workbook library was measured to need about 370 bytes of heap for each XML tag. */
const HEAP_FOR_A_TAG = 500;
const HEAP_OF_A_BROWSER = 2048 * MEBIBYTE;

const heapSize = (): number =>
  globalThis.process?.getBuiltinModule('node:v8').getHeapStatistics().heap_size_limit ?? HEAP_OF_A_BROWSER;

function tagsIn(chunk: Uint8Array): number {
  let tags = 0;
  for (let at = chunk.indexOf(TAG_START); at >= 0; at = chunk.indexOf(TAG_START, at + 1)) tags++;
  return tags;
}

const TOO_MANY_CELLS: Fault = {
  code: 'too-large',
  message: 'the workbook has more cells than fit in the limit of memory',
  hint: 'Save the sheet of results as CSV.',
};

/** The archive again, holding just what was counted: the sizes that it declares may be false. */
export async function checkedArchive(bytes: Uint8Array): Promise<Uint8Array | Fault> {
  const parts = new Map<string, Uint8Array<ArrayBuffer>[]>();
  let [unpacked, tags] = [0, 0];
  const archive = new Unzip((file) => {
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    parts.set(file.name, chunks);
    file.ondata = (error, chunk) => {
      if (error) throw error;
      unpacked += chunk.length;
      if (file.name.endsWith('.xml')) tags += tagsIn(chunk);
      chunks.push(chunk.slice());
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += SLICE_BYTES) {
    archive.push(bytes.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= bytes.length);
    if (unpacked > MAX_INPUT_BYTES) return tooLarge('the unpacked workbook');
  }
  if (tags * HEAP_FOR_A_TAG > heapSize()) return TOO_MANY_CELLS;
  const files: Record<string, Uint8Array> = {};
  for (const [name, chunks] of parts) files[name] = new Uint8Array(await new Blob(chunks).arrayBuffer());
  return zipSync(files, { level: 0 });
}
