import { strToU8, zipSync } from 'fflate';
import writeExcelFile from 'write-excel-file/node';

const DATE_FORMATS = ['dd.mm.yyyy', 'mmm yy', 'm/d/yy h:mm'];

/** A cell is text, a number, a date in one format or another, or `{ merged: true }` to continue the one above. */
export function workbookOf(rows) {
  const cellAt = (value, row, column) => {
    if (value === '' || value.merged) return null;
    const after = rows.findIndex((below, at) => at > row && !below[column]?.merged);
    const rowSpan = (after < 0 ? rows.length : after) - row;
    return {
      value,
      ...(rowSpan > 1 && { rowSpan }),
      ...(value instanceof Date && { format: DATE_FORMATS[row % 3] }),
    };
  };
  return writeExcelFile(
    rows.map((cells, row) => cells.map((value, column) => cellAt(value, row, column))),
  ).toBuffer();
}

const relations = (...parts) =>
  `<Relationships>${parts.map(([kind, path]) => `<Relationship Id="${path}" Type="x/${kind}" Target="${path}"/>`).join('')}</Relationships>`;

/** `sheets` has the XML of the rows of each. */
export function workbookOfXml(
  sheets,
  { strings = '', styles = '', settings = '', change = (files) => files } = {},
) {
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
  return zipSync(
    Object.fromEntries(Object.entries(change(files)).map(([path, xml]) => [path, strToU8(xml)])),
  );
}
