// How tenpin knows a file that it wrote. Only `publish` loads this, since node:crypto is slow to start.
import { createHash } from 'node:crypto';
import { lstatSync, readFileSync } from 'node:fs';
import { isAsWritten } from '../digest.js';

/** Node's own is many times quicker on a whole site than the one that runs anywhere. */
export const digestOf = (content: string | Uint8Array): string =>
  createHash('sha256').update(content).digest('hex');

export const isUnchanged = (path: string, digest: string): boolean =>
  lstatSync(path, { throwIfNoEntry: false })?.isFile() === true &&
  isAsWritten(readFileSync(path), digest, digestOf);
