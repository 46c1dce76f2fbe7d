// How large a league's folder may be. A page asks this before it reads one.
import { toError } from '../errors.js';
import { MAX_INPUT_BYTES, MEBIBYTE } from '../read/limits.js';

export const MOST_FILES = 10_000;

export const refusal = (name: string, what: string, hint?: string) =>
  toError({ code: 'bad-league-file', message: `${name} ${what}`, hint });

export function refuseIfTooLarge(name: string, sizes: readonly number[]): void {
  if (sizes.length <= MOST_FILES && sizes.reduce((total, size) => total + size, 0) <= MAX_INPUT_BYTES) return;
  throw refusal(
    name,
    `holds more than the limit of ${MAX_INPUT_BYTES / MEBIBYTE} MiB or ${MOST_FILES} files`,
    'Check that it is a league.',
  );
}
