// Reads files or standard input, and writes to standard output or to a file, whole or not at all.
import * as fs from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { UsageError } from '../errors.js';
import { MAX_INPUT_BYTES } from '../read/limits.js';
import type { Source } from '../read/text/source.js';
import { printable } from '../text.js';
import type { Chunks } from '../write/writer.js';
import { withDraft } from './draft.js';
import { clearProgress, fileError, hasCode } from './terminal.js';

const STANDARD_STREAM = '-';

/** Stops one byte past the limit, so that an endless pipe or device is refused like any large file. */
export function readBytes(path: string, limit: number, described = path): Uint8Array {
  try {
    const descriptor = fs.openSync(path, 'r');
    // Room that is never written to costs no memory.
    const bytes = Buffer.allocUnsafe(Math.min(fs.fstatSync(descriptor).size || limit, limit) + 1);
    let length = 0;
    try {
      for (let more; (more = fs.readSync(descriptor, bytes, length, bytes.length - length, null)) > 0;)
        length += more;
    } finally {
      fs.closeSync(descriptor);
    }
    return bytes.subarray(0, length);
  } catch (error) {
    throw fileError(`read ${described}`, error);
  }
}

async function readStandardInput(limit: number): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      if ((length += chunk.length) > limit) break;
    }
  } catch (error) {
    throw fileError('read standard input', error);
  }
  return Buffer.concat(chunks);
}

/** With no file named, a pipe is the input. */
export function inputPaths(files: readonly string[]): readonly string[] {
  if (files.length > 0) return files;
  if (process.stdin.isTTY) throw new UsageError('name a result file, as in: tenpin night.tsv');
  return [STANDARD_STREAM];
}

export async function readSources(paths: readonly string[]): Promise<Source[]> {
  const sources: Source[] = [];
  let room = MAX_INPUT_BYTES;
  for (const path of paths) {
    const standard = path === STANDARD_STREAM;
    const content = standard ? await readStandardInput(room) : readBytes(path, room);
    sources.push({ name: standard ? '<stdin>' : path, content });
    if ((room -= content.length) < 0) break;
  }
  return sources;
}

const STANDARD_INPUT = 0;
const STANDARD_OUTPUT = 1;
const STANDARD_ERROR = 2;
const BATCH_LENGTH = 65_536;

export const isFile = (output: string | undefined): output is string =>
  output !== undefined && output !== STANDARD_STREAM;

/** By a link that leads nowhere, too. */
export const isTaken = (path: string): boolean => fs.lstatSync(path, { throwIfNoEntry: false }) !== undefined;

/** The same for every name of one file. A path that cannot be looked up fails later, with its own message. */
export function identityOf(file: string | number): string {
  if (file === STANDARD_STREAM) return identityOf(STANDARD_INPUT);
  try {
    const stats =
      typeof file === 'number' ? fs.fstatSync(file, { bigint: true }) : fs.statSync(file, { bigint: true });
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
  if (fs.fstatSync(STANDARD_OUTPUT).isFile()) return writeAll(STANDARD_OUTPUT, chunks);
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
    fs.writeFileSync(descriptor, batch);
    // Lets an interrupt be heard.
    await new Promise(setImmediate);
  }
}

/** Writes beside the file and renames, so that the old file stands until the new one is whole. */
const replaceFile = (path: string, chunks: Chunks, mode?: number): Promise<void> =>
  withDraft(dirname(path), async (draft) => {
    const descriptor = fs.openSync(draft, 'wx');
    try {
      if (mode !== undefined) fs.fchmodSync(descriptor, mode);
      await writeAll(descriptor, chunks);
      fs.fsyncSync(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
    fs.renameSync(draft, path);
  });

/** A name such as /dev/stdout or /dev/fd/3 means a file that the shell has opened, perhaps to append to it. */
function descriptorOf(path: string): number | undefined {
  const numbered = /^\d{1,4}$/.test(basename(path)) ? [Number(basename(path))] : [];
  return [...numbered, STANDARD_OUTPUT, STANDARD_ERROR].find((open) => identityOf(open) === identityOf(path));
}

async function writeFile(path: string, chunks: Chunks): Promise<void> {
  const existing = fs.statSync(path, { throwIfNoEntry: false });
  if (!existing) return replaceFile(path, chunks);
  const open = descriptorOf(path);
  if (open !== undefined) return writeAll(open, chunks);
  fs.accessSync(path, fs.constants.W_OK);
  if (existing.isFile()) return replaceFile(fs.realpathSync(path), chunks, existing.mode);
  // A device or a named pipe is written to, never replaced.
  const descriptor = fs.openSync(path, 'w');
  await writeAll(descriptor, chunks).finally(() => fs.closeSync(descriptor));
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

export const printLines = (lines: readonly string[]): Promise<void> =>
  writeOutput(undefined, [lines.map((line) => `${printable(line)}\n`).join('')]);
