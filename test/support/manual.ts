import { readFileSync } from 'node:fs';

export const blocksOf = (page) =>
  [...readFileSync(page, 'utf8').matchAll(/^```(\w+)(?: file=(\S+))?\n([^]*?)^```/gm)].map((found) => {
    const [, language, file, text] = found;
    const heading = found.input
      .slice(0, found.index)
      .match(/(?<=^#+ ).*/gm)
      .at(-1);
    return { language, file, text, heading };
  });

export const filesOf = (page) =>
  Object.fromEntries(blocksOf(page).flatMap(({ file, text }) => (file ? [[file, text]] : [])));

const without = (sign, diff) => diff.replace(new RegExp(`^[${sign}].*\\n`, 'gm'), '').replace(/^./gm, '');

/** A line of three dots stands between two parts of a file. */
export const withDiff = (text, diff) =>
  diff.split(' ...\n').reduce((before, part) => {
    expect(before).toContain(without('+', part));
    return before.replace(without('+', part), without('-', part));
  }, text);
