import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { main } from '../../src/cli/main.js';
import { printedText } from './printed.js';

export const wordsOfCommand = (line) => line.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ''));

/** Runs a command in this process, and gives the file that it writes. */
export async function written(command) {
  const folder = mkdtempSync(join(tmpdir(), 'tenpin-'));
  try {
    const output = join(folder, 'sheet');
    expect(await main([...wordsOfCommand(command), '-o', output], '')).toBe(0);
    return readFileSync(output);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The text of a command's sheet. */
export const printed = async (command) => printedText(await written(command), /-f (\w+)/.exec(command)[1]);

/** Each command stands beside its output in __snapshots__. `npm test -- -u` refreshes them. */
export function keepsPrinting(command, formats) {
  test.each(formats.split(' ').map((format) => `${command} -f ${format}`))('tenpin %s', async (line) => {
    expect(await printed(line)).toMatchSnapshot();
  });
}
