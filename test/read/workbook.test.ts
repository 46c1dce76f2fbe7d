// Workbooks as other programs than spreadsheets write them.
import { readFileSync } from 'node:fs';
import { readResults } from '../../src/index.js';
import { Problems } from '../../src/problems.js';
import { explain } from '../../src/read/explain.js';
import { readAll } from '../../src/read/index.js';
import { workbookOf as opened } from '../../src/read/text/workbook.js';
import { randomNumbers } from '../../src/scoring/random.js';
import { placesOf, scoresOf } from '../support/files.js';
import { workbookOfXml as workbook } from '../support/workbook.js';
import { casesOf } from '../support/naive.js';

async function worksheetsOf(bytes) {
  const { tabs, open } = await opened(bytes);
  return open(tabs);
}

const word = (text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;
const RESULTS = `<row>${word('Player')}${word('Game 1')}</row><row>${word('Al')}<c><v>150</v></c></row>`;
const textOf = async (cells, more?) =>
  (await worksheetsOf(workbook([`<row>${cells}</row>`], more)))[0].read().text;

test.each([
  ['a cell with no place follows the one before', '<c r="B1"><v>1</v></c><c/><c><v>2</v></c>', '\t1\t\t2'],
  ['a number has 15 digits', '<c><v>164.99999999999997</v></c><c><v>164.5</v></c>', '165\t164.5'],
  ['a prefix makes no difference', '<x:c t="str"><x:v>A &amp; B</x:v></x:c>', 'A & B'],
  ['a formula gives its value', '<c><f>1+1</f><v>2</v></c><c t="str"><f>""</f><v></v></c>', '2'],
  ['a formula with none says so', '<c><f>1+1</f><v/></c><c><f>1+1</f></c>', '#NO-VALUE!\t#NO-VALUE!'],
  ['a text formula with none says so', '<c><v>1</v></c><c t="str"><f>A1</f></c>', '1\t#NO-VALUE!'],
  ['a line break in the text of a formula', '<c t="str"><f>A2</f><v>Al_x000D_\nRay</v></c>', 'Al Ray'],
  ['a character past the basic plane', word('&#134071;田'), '𠮷田'],
])('%s', async (_, cells, text) => expect(await textOf(cells)).toBe(text));

test('a shared text is its runs, without phonetic guides', async () => {
  const strings =
    '<si><t>no</t></si><si><r><t>山</t></r><r><t>田_x0041_</t></r><rPh><t>やまだ</t></rPh></si>';
  expect(await textOf('<c t="s"><v>1</v></c>', { strings })).toBe('山田A');
});

test('a date is quoted in its own format, on either calendar', async () => {
  const styles = `<numFmt numFmtId="164" formatCode="dd.mm.yyyy"/><cellStyleXfs><xf numFmtId="14"/></cellStyleXfs>
    <cellXfs><xf numFmtId="0"/><xf numFmtId="164"/><xf numFmtId="22"/></cellXfs>`;
  const cells = [0, 1, 2].map((style) => `<c s="${style}"><v>36526</v></c>`).join('');
  expect(await textOf(cells, { styles })).toBe('36526\t01.01.2000\t2000-01-01');
  expect(await textOf(cells, { styles, settings: '<workbookPr date1904="1"/>' })).toContain('02.01.2004');
});

test('a sheet that is not asked for is not read', async () => {
  const bytes = workbook(['<row><c><v>1</c></broken>', RESULTS]);
  expect(scoresOf(await readResults(bytes, { sheet: 'S2' }))).toEqual([['Al', 150]]);
  expect(await placesOf(bytes, { sheet: 'S1' })).toEqual(['bad-workbook undefined']);
});

test('an empty first sheet is passed over', async () => {
  expect(await placesOf(workbook(['<row><c/></row>', RESULTS, '']))).toEqual([]);
});

test.each(['a sheet.xml', 'a%20sheet.xml'])('a space in a path may be stored as in %s', async (name) => {
  const change = ({ 'xl/0.xml': sheet, 'xl/_rels/book.xml.rels': parts, ...others }) => ({
    ...others,
    [`xl/${name}`]: sheet,
    'xl/_rels/book.xml.rels': parts.replace('Target="0.xml"', 'Target="a%20sheet.xml"'),
  });
  expect(scoresOf(await readResults(workbook([RESULTS], { change })))).toEqual([['Al', 150]]);
});

test('the file of shared texts may be missing, unless a cell needs it', async () => {
  const change = (files) =>
    Object.fromEntries(Object.entries(files).filter(([path]) => !/strings/.test(path)));
  expect(await placesOf(workbook([RESULTS], { change }))).toEqual([]);
  const needsIt = `${RESULTS}<row><c t="s"><v>0</v></c><c><v>160</v></c></row>`;
  expect(await placesOf(workbook([needsIt], { change }))).toEqual(['bad-workbook undefined']);
});

test('a change of one bit gives the same scores or is refused as damage', async () => {
  const original = readFileSync('fixtures/nights/merged-lanes-and-teams.xlsx');
  const right = JSON.stringify(await readResults(original));
  const random = randomNumbers(25);
  const outcomes = new Set();
  for (let trial = 0; trial < casesOf(200); trial++) {
    const bytes = Uint8Array.from(original);
    bytes[Math.floor(random() * bytes.length)] ^= 1 << Math.floor(random() * 8);
    outcomes.add(await readResults(bytes).then(JSON.stringify, (error) => error.code));
  }
  expect(outcomes).toEqual(new Set([right, 'bad-workbook']));
});

test('a time of day is no date', async () => {
  const styles = '<cellXfs><xf numFmtId="20"/></cellXfs>';
  expect(await textOf('<c s="0"><v>0.8125</v></c>', { styles })).toBe('19:30');
});

test('--explain accounts for hidden rows, remarks and names with no result', async () => {
  const rows = `${RESULTS}<row hidden="1">${word('Bo')}<c><v>160</v></c></row><row>${word('# Cy')}<c><v>170</v></c></row><row>${word('Di')}</row>`;
  const reading = await readAll([{ name: 'in', content: workbook([rows]) }], {}, new Problems());
  expect(explain(reading.files[0], reading).slice(-4)).toEqual([
    'line 4 is left out: "# " starts a remark',
    'line 3 is hidden in the workbook, but read like any other',
    'line 5 is read as a name with no result',
    'found: 2 players, 2 games',
  ]);
});

test('a cell that is longer than Excel allows is refused at its row', async () => {
  const withNote = (length) => workbook([`${RESULTS}<row>${word('# ' + 'a'.repeat(length - 2))}</row>`]);
  expect(await placesOf(withNote(32_767))).toEqual([]);
  expect(await placesOf(withNote(32_768))).toEqual(['too-large 3']);
});

test('two sheets that are one file are damage', async () => {
  const change = (files) => ({ ...files, 'xl/book.xml': files['xl/book.xml'].replace('1.xml', '0.xml') });
  expect(await placesOf(workbook([RESULTS, RESULTS], { change }))).toEqual(['bad-workbook undefined']);
});

test('of two merges that overlap, the first holds', async () => {
  const rows = [word('a') + word('1'), `<c/>${word('2')}`, `<c/>${word('3')}`].map(
    (row) => `<row>${row}</row>`,
  );
  const merges = '<mergeCell ref="A1:A2"/><mergeCell ref="A1:A3"/>';
  const [sheet] = await worksheetsOf(workbook([rows.join('') + merges]));
  expect(sheet.read().text).toBe('a\t1\na\t2\n\t3');
});

test('only the worksheet that is asked for is unpacked', async () => {
  const bytes = workbook([RESULTS, `<row>${word('Zed')}</row>`.repeat(50)]);
  const damaged = bytes.map((byte, at) =>
    at === Buffer.from(bytes).indexOf('xl/1.xml') + 20 ? ~byte : byte,
  );
  expect(scoresOf(await readResults(damaged, { sheet: 'S1' }))).toEqual([['Al', 150]]);
  expect(await placesOf(damaged, { sheet: 'S2' })).toEqual(['bad-workbook undefined']);
});
