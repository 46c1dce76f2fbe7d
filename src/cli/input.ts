import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { MAX_INPUT_BYTES } from '../read/limits.js';
import type { Source } from '../read/text/source.js';
import { fileError, UsageError } from './terminal.js';

export const STANDARD_STREAM = '-';

/** Stops one byte past the limit, so that an endless pipe or device is refused like any large file. */
export function readBytes(path: string, limit: number, described = path): Uint8Array {
  try {
    const descriptor = openSync(path, 'r');
    // Room that is never written to costs no memory.
    const bytes = Buffer.allocUnsafe(Math.min(fstatSync(descriptor).size || limit, limit) + 1);
    let length = 0;
    try {
      for (let more; (more = readSync(descriptor, bytes, length, bytes.length - length, null)) > 0;)
        length += more;
    } finally {
      closeSync(descriptor);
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
