// The scorecard stays small by opening only text.
export const workbookOf = () => ({
  code: 'bad-workbook',
  message: 'this page does not open workbooks',
  hint: 'Save the sheet as CSV.',
});

export const otherKindOfFile = () => undefined;
