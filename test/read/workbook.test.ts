// Workbooks as other programs than spreadsheets write them.
import { strToU8, zipSync } from 'fflate';
import { readResults } from '../../src/index.js';
import { worksheetsOf } from '../../src/read/text/workbook.js';
import { placesOf, scoresOf } from '../support/files.js';

const relations = (...parts) =>
  `<Relationships>${parts.map(([kind, path]) => `<Relationship Id="${path}" Type="x/${kind}" Target="${path}"/>`).join('')}</Relationships>`;

/** `sheets` has the XML of the rows of each. */
function workbook(sheets, { strings = '', styles = '', settings = '' } = {}) {
  const files = {
    '_rels/.rels': relations(['officeDocument', '/xl/book.xml']),
    'xl/book.xml': `<workbook>${settings}${sheets.map((_, at) => `<sheet name="S${at + 1}" r:id="${at}.xml"/>`).join('')}</workbook>`,
    'xl/_rels/book.xml.rels': relations(
      ['sharedStrings', 'strings.xml'],
      ['styles', 'styles.xml'],
      ...sheets.map((_, at) => ['worksheet', `${at}.xml`]),
    ),
    'xl/strings.xml': `<sst>${strings}</sst>`,
    'xl/styles.xml': `<styleSheet>${styles}</styleSheet>`,
    ...Object.fromEntries(sheets.map((rows, at) => [`xl/${at}.xml`, `<worksheet>${rows}</worksheet>`])),
  };
  return zipSync(Object.fromEntries(Object.entries(files).map(([path, xml]) => [path, strToU8(xml)])));
}

const word = (text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;
const RESULTS = `<row>${word('Player')}${word('Game 1')}</row><row>${word('Al')}<c><v>150</v></c></row>`;
const textOf = (cells, more?) => worksheetsOf(workbook([`<row>${cells}</row>`], more))[0].read().text;

test.each([
  ['a cell with no place follows the one before', '<c r="B1"><v>1</v></c><c/><c><v>2</v></c>', '\t1\t\t2'],
  ['a number has 15 digits', '<c><v>164.99999999999997</v></c><c><v>164.5</v></c>', '165\t164.5'],
  ['a prefix makes no difference', '<x:c t="str"><x:v>A &amp; B</x:v></x:c>', 'A & B'],
  ['a formula gives its value', '<c><f>1+1</f><v>2</v></c><c t="str"><f>""</f><v></v></c>', '2'],
  ['a formula with none says so', '<c><f>1+1</f><v/></c><c><f>1+1</f></c>', '#NO-VALUE!\t#NO-VALUE!'],
])('%s', (_, cells, text) => expect(textOf(cells)).toBe(text));

test('a shared text is its runs, without phonetic guides', () => {
  const strings =
    '<si><t>no</t></si><si><r><t>山</t></r><r><t>田_x0041_</t></r><rPh><t>やまだ</t></rPh></si>';
  expect(textOf('<c t="s"><v>1</v></c>', { strings })).toBe('山田A');
});

test('a date is in its own format, on either calendar', () => {
  const styles = `<numFmt numFmtId="164" formatCode="dd.mm.yyyy"/><cellStyleXfs><xf numFmtId="14"/></cellStyleXfs>
    <cellXfs><xf numFmtId="0"/><xf numFmtId="164"/><xf numFmtId="22"/></cellXfs>`;
  const cells = [0, 1, 2].map((style) => `<c s="${style}"><v>36526</v></c>`).join('');
  expect(textOf(cells, { styles })).toBe('36526\tdate 01.01.2000\tdate 2000-01-01');
  expect(textOf(cells, { styles, settings: '<workbookPr date1904="1"/>' })).toContain('02.01.2004');
});

test('a sheet that is not asked for is not read', async () => {
  const bytes = workbook(['<row><c><v>1</c></broken>', RESULTS]);
  expect(scoresOf(await readResults(bytes, { sheet: 'S2' }))).toEqual([['Al', 150]]);
  expect(await placesOf(bytes, { sheet: 'S1' })).toEqual(['bad-workbook undefined']);
});

test('an empty first sheet is passed over', async () => {
  expect(await placesOf(workbook(['<row><c/></row>', RESULTS, '']))).toEqual([]);
});
