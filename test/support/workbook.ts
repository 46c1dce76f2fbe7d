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
