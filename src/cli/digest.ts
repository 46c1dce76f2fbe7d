// How tenpin knows a file that it wrote. Only `publish` loads this, since node:crypto is slow to start.
import { createHash } from 'node:crypto';
import { lstatSync, readFileSync } from 'node:fs';
import type { Chunks } from '../write/writer.js';

export const bytesOf = (chunks: Chunks): Buffer =>
  Buffer.concat(Array.from(chunks, (chunk) => Buffer.from(chunk)));

export const digestOf = (bytes: Uint8Array): string => createHash('sha256').update(bytes).digest('hex');

/** Git may have given a file the line ends of Windows, which is no edit. */
export function isAsWritten(path: string, digest: string): boolean {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isFile()) return false;
  const bytes = readFileSync(path);
  const withUnixEnds = Buffer.from(bytes.toString('latin1').replaceAll('\r\n', '\n'), 'latin1');
  return [bytes, withUnixEnds].map(digestOf).includes(digest);
}
