import { readResults } from '../../src/index.js';
import { rowsOfText } from '../../src/read/text/rows.js';
import { JEFF, JOHN, placesOf, scoresOf } from '../support/files.js';

test('a Series may be the sum so far, or the whole', async () => {
  const rows = (first) => `Player,Marks,Series\nAl,${JEFF},${first}\nAl,${JOHN},318\n`;
  expect(await Promise.all([167, 318, 151].map((first) => placesOf(rows(first))))).toEqual([
    [],
    [],
    ['wrong-total 2'],
  ]);
});

test('beside a ball, a Total may be a running one', async () => {
  const rows = [0, 0, 30, 60, 90, 120, 150, 180, 210, 240, 270, 300]
    .map((total) => `Al,10,${total}\n`)
    .join('');
  expect(scoresOf(await readResults(`Player,Pins,Total\n${rows}`))).toEqual([['Al', 300]]);
  expect(await placesOf(`Player,Pins,Total\n${rows.replace('90', '91')}`)).toEqual(['wrong-total 6']);
});

test('a game total is at most 300', async () => {
  expect(await placesOf('Player,Game 1\nAl,300\nBo,301\n')).toEqual(['bad-total 3']);
});

test.each([
  ['Team Total Pins with Handicap', []],
  ['Team Total Pins with Handicaps', [['Team Total Pins with Handicaps', 123]]],
])('a label of sums has fewer than 30 letters: %s', async (label, read) => {
  const rows = `Player,Game 1\nAl,150\n${label},123\n`;
  expect(scoresOf(await readResults(rows))).toEqual([['Al', 150], ...read]);
});

test.each(['', '\n', '\r\n'])('rows are cut up to the last character, and no further, before %j', (end) => {
  expect([...rowsOfText(`Al\n7${end}`)]).toEqual([
    { line: 1, text: 'Al' },
    { line: 2, text: '7' },
  ]);
});
