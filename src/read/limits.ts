import type { Fault } from '../errors.js';

export const MEBIBYTE = 2 ** 20;
export const MAX_INPUT_BYTES = 64 * MEBIBYTE;

export const tooLarge = (what: string, limit = MAX_INPUT_BYTES): Fault => ({
  code: 'too-large',
  message: `${what} is larger than the limit of ${limit / MEBIBYTE} MiB`,
  hint: 'Check that this is the right file.',
});

/** Short lines that each need an object could fill the memory well within the limit on bytes. */
export const MOST_KEPT = 1_200_000;

export const TOO_MANY: Fault = {
  code: 'too-large',
  message: 'the input holds more than the limit of 1.2 million players, games and totals',
  hint: 'Split it into smaller files, and score them one by one.',
};

export const EMPTY: Fault = {
  code: 'empty-file',
  message: 'the file holds no results',
  hint: 'Check that it is the right file, and that it was saved.',
};

export const LINES_BETWEEN_PROGRESS = 4096;

export const MOST_LINES = MAX_INPUT_BYTES;

/** The layout is found from so many rows, so the header must be among them. */
export const LINES_SAMPLED = 100;
