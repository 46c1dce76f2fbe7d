// Writes to standard output, or to a file whole or not at all.
import {
  accessSync,
  closeSync,
  constants,
  fchmodSync,
  fstatSync,
  fsyncSync,
  openSync,
  realpathSync,
  renameSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import type { Chunks } from '../write/writer.js';
import { withDraft } from './draft.js';
import { STANDARD_STREAM } from './input.js';
import { clearProgress, fileError, hasCode, UsageError } from './terminal.js';

const [STANDARD_INPUT, STANDARD_OUTPUT, STANDARD_ERROR] = [0, 1, 2];
const BATCH_LENGTH = 65_536;

export const isFile = (output: string | undefined): output is string =>
  output !== undefined && output !== STANDARD_STREAM;

/** The same for every name of one file. A path that cannot be looked up fails later, with its own message. */
export function identityOf(file: string | number): string {
  if (file === STANDARD_STREAM) return identityOf(STANDARD_INPUT);
  try {
    const stats =
      typeof file === 'number' ? fstatSync(file, { bigint: true }) : statSync(file, { bigint: true });
    return stats.isFile() ? `${stats.dev}:${stats.ino}` : `special ${file}`;
  } catch {
    return resolve(String(file));
  }
}

export function refuseToOverwrite(output: string | undefined, inputs: readonly string[]): void {
  if (!isFile(output) || !inputs.map(identityOf).includes(identityOf(output))) return;
  throw new UsageError(`will not write ${output}: it is one of the input files`);
}

function* batches(chunks: Chunks): Chunks {
  let text = '';
  for (const chunk of chunks) {
    if (typeof chunk !== 'string') yield chunk;
    else if ((text += chunk).length >= BATCH_LENGTH) {
      yield text;
      text = '';
    }
  }
  if (text !== '') yield text;
}

async function writeStandardOutput(chunks: Chunks): Promise<void> {
  // Node's stream writes to a file only once, and says nothing if part of it does not fit.
  if (fstatSync(STANDARD_OUTPUT).isFile()) return writeAll(STANDARD_OUTPUT, chunks);
  // Each write's callback gets the error too.
  process.stdout.on('error', () => undefined);
  for (const batch of batches(chunks)) {
    if (process.stdout.isTTY) clearProgress();
    const error = await new Promise<Error | null | undefined>((done) => process.stdout.write(batch, done));
    if (hasCode(error, 'EPIPE')) return;
    if (error) throw error;
  }
}

async function writeAll(descriptor: number, chunks: Chunks): Promise<void> {
  for (const batch of batches(chunks)) {
    writeFileSync(descriptor, batch);
    // Lets an interrupt be heard.
    await new Promise(setImmediate);
  }
}

/** Writes beside the file and renames, so that the old file stands until the new one is whole. */
const replaceFile = (path: string, chunks: Chunks, mode?: number): Promise<void> =>
  withDraft(dirname(path), async (draft) => {
    const descriptor = openSync(draft, 'wx');
    try {
      if (mode !== undefined) fchmodSync(descriptor, mode);
      await writeAll(descriptor, chunks);
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    renameSync(draft, path);
  });

/** A name such as /dev/stdout or /dev/fd/3 means a file that the shell has opened, perhaps to append to it. */
function descriptorOf(path: string): number | undefined {
  const numbered = /^\d{1,4}$/.test(basename(path)) ? [Number(basename(path))] : [];
  return [...numbered, STANDARD_OUTPUT, STANDARD_ERROR].find((open) => identityOf(open) === identityOf(path));
}

async function writeFile(path: string, chunks: Chunks): Promise<void> {
  const existing = statSync(path, { throwIfNoEntry: false });
  if (!existing) return replaceFile(path, chunks);
  const open = descriptorOf(path);
  if (open !== undefined) return writeAll(open, chunks);
  accessSync(path, constants.W_OK);
  if (existing.isFile()) return replaceFile(realpathSync(path), chunks, existing.mode);
  // A device or a named pipe is written to, never replaced.
  const descriptor = openSync(path, 'w');
  await writeAll(descriptor, chunks).finally(() => closeSync(descriptor));
}

export async function writeOutput(output: string | undefined, chunks: Chunks): Promise<void> {
  try {
    await (isFile(output) ? writeFile(output, chunks) : writeStandardOutput(chunks));
  } catch (error) {
    throw fileError(`write ${isFile(output) ? output : 'the output'}`, error);
  } finally {
    clearProgress();
  }
}
