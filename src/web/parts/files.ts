// Files that a person has chosen or dropped.
import { MAX_INPUT_BYTES } from '../../read/limits.js';

/** Stops one byte past the limit, so that the reader refuses a huge file without the page holding it. */
export const bytesOf = async (file: Blob): Promise<Uint8Array> =>
  new Uint8Array(await file.slice(0, MAX_INPUT_BYTES + 1).arrayBuffer());

export const today = (): string => new Date().toLocaleDateString('sv');
