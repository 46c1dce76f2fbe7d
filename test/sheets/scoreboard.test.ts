import { keepsPrinting, printed } from '../support/sheets.js';

const RESULTS = 'fixtures/release-1/results';

keepsPrinting(`${RESULTS}/marks.tsv --stats --title Thursday`, 'table classic html pdf xlsx');
keepsPrinting(`${RESULTS}/frames.csv`, 'table classic csv html pdf');
keepsPrinting(`${RESULTS}/totals.csv`, 'table html pdf xlsx');
keepsPrinting('marks "9 9 7/ X 4" --partial --scoring no-tap', 'table html pdf');
keepsPrinting('blank Ada --players 2 --games 2', 'table csv html pdf xlsx');

test.each(['table', 'classic', 'html', 'pdf'])(
  '%s prints the running totals of the sample',
  async (format) => {
    const totals = [20, 39, 48, 66, 74, 84, 90, 120, 148, 167];
    expect(await printed(`fixtures/sample.tsv -f ${format}`)).toMatch(
      new RegExp(totals.map((total) => `\\b${total}\\b`).join('.*')),
    );
  },
);
keepsPrinting('fixtures/sample.tsv fixtures/perfect.tsv --rank', 'table');
keepsPrinting('fixtures/league/week-01.csv --rank', 'table json');
