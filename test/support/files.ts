import { readFileSync } from 'node:fs';
import { inflateSync } from 'node:zlib';
import { extractText, getDocumentProxy } from 'unpdf';
import { BowlingError, readResults } from '../../src/index.js';

export const SAMPLE = readFileSync('fixtures/sample.tsv', 'utf8');
export const SAMPLE_CLASSIC = readFileSync('fixtures/sample.classic.txt', 'utf8');
export const JEFF = 'X 7/ 9- X -8 8/ F6 X X X81';
export const JOHN = '3/ 63 X 81 X X 9- 7/ 44 X9-';

export const ballLines = (name, balls) => balls.map((ball) => `${name}\t${ball}\n`).join('');

export const scoresOf = ({ players }) =>
  players.map(({ name, games }) => [name, ...games.map((game) => game.score)]);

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

/** The characters of the first page in the order that they are drawn, which is from left to right. */
export async function pdfGlyphs(bytes) {
  // pdf.js needs this, which Node 20 lacks.
  ArrayBuffer.prototype.transferToFixedLength ??= function (length) {
    return this.slice(0, length);
  };
  const page = await (await getDocumentProxy(new Uint8Array(bytes))).getPage(1);
  const { argsArray } = await page.getOperatorList();
  return argsArray
    .flat(2)
    .map((glyph) => glyph?.unicode ?? '')
    .join('');
}

/** The drawing operators of the first page. A circle is four curves. */
export const pdfDrawing = (bytes) =>
  [...bytes.toString('latin1').matchAll(/stream\n([^]*?)\nendstream/g)]
    .map(([, packed]) => inflateSync(Buffer.from(packed, 'latin1')).toString('latin1'))
    .find((content) => content.includes('BT\n'));
