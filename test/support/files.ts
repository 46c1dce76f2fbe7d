import { readFileSync } from 'node:fs';
import { extractText, getDocumentProxy } from 'unpdf';
import { BowlingError, readResults, render } from '../../src/index.js';

export const SAMPLE = readFileSync('fixtures/sample.tsv', 'utf8');
export const SAMPLE_CLASSIC = readFileSync('fixtures/sample.classic.txt', 'utf8');
export const JEFF = 'X 7/ 9- X -8 8/ F6 X X X81';
export const JOHN = '3/ 63 X 81 X X 9- 7/ 44 X9-';

export const ballLines = (name, balls) => balls.map((ball) => `${name}\t${ball}\n`).join('');

export const scoresOf = ({ players }) =>
  players.map(({ name, games }) => [name, ...games.map((game) => game.score)]);

/** The scoreboard in a terminal, with single spaces. */
export const sheetOf = async (input, options?) =>
  (await render(await readResults(input, options), 'table', options)).replace(/ +/g, ' ');

/** Every problem of an input, whether or not it is refused. */
export const problemsOf = (input, options?) =>
  readResults(input, options).then(
    (board) => board.warnings,
    (error) => (error instanceof BowlingError ? error.problems : Promise.reject(error)),
  );

export const placesOf = async (input, options?) =>
  (await problemsOf(input, options)).map(({ code, line }) => `${code} ${line}`);

/** The text of each page. */
export const pdfPages = async (bytes) =>
  (await extractText(await getDocumentProxy(new Uint8Array(bytes)))).text;
