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
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Chunks } from '../write/writer.js';
import { STANDARD_STREAM } from './input.js';
import { clearProgress, fileError, hasCode, UsageError } from './terminal.js';

const BATCH_LENGTH = 65_536;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export const isFile = (output: string | undefined): output is string =>
  output !== undefined && output !== STANDARD_STREAM;

/** The same for every name of one file. A path that cannot be looked up fails later, with its own message. */
export function identityOf(path: string): string {
  try {
    const stats =
      path === STANDARD_STREAM ? fstatSync(0, { bigint: true }) : statSync(path, { bigint: true });
    return stats.isFile() ? `${stats.dev}:${stats.ino}` : `special ${path}`;
  } catch {
    return resolve(path);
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
async function replaceFile(path: string, chunks: Chunks, mode?: number): Promise<void> {
  const draft = join(dirname(path), `.tenpin-${process.pid}-${Date.now()}.tmp`);
  const interrupt = (signal: NodeJS.Signals) => {
    rmSync(draft, { force: true });
    clearProgress();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.once(signal, interrupt);
  try {
    const descriptor = openSync(draft, 'wx');
    try {
      if (mode !== undefined) fchmodSync(descriptor, mode);
      await writeAll(descriptor, chunks);
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
}

async function writeFile(path: string, chunks: Chunks): Promise<void> {
  const existing = statSync(path, { throwIfNoEntry: false });
  if (!existing) return replaceFile(path, chunks);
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
