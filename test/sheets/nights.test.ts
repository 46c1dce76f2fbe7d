// Each file in fixtures/nights stands for a kind that people have. expected.tsv has its right outcome.
import { readFileSync } from 'node:fs';
import { readResults } from '../../src/index.js';
import { boardOf } from '../../src/scoreboard/index.js';
import { averageCharts } from '../../src/report/scoreboard/statistics.js';
import { entrantsOf } from '../../src/scoreboard/from-files.js';
import { Problems } from '../../src/problems.js';
import { readAll } from '../../src/read/index.js';
import { placesOf, sheetOf } from '../support/files.js';
import { written } from '../support/sheets.js';

const file = (name) => readFileSync(`fixtures/nights/${name}`);
const cases = String(file('expected.tsv'))
  .trim()
  .split('\n')
  .slice(1)
  .map((row) => row.split('\t'));
const withOutcome = (...outcomes) => cases.filter(([, , outcome]) => outcomes.includes(outcome));

test.each(withOutcome('holds', 'read'))('%s %s has its figures', async (name, flags, _, expected) => {
  const board = JSON.parse(await written(`fixtures/nights/${name} ${flags} --strict -f json`));
  for (const [list, items] of Object.entries(JSON.parse(expected)))
    for (const item of items)
      expect(board[list].find(({ name }) => name === (item.name ?? name))).toMatchObject(item);
});

test.each(withOutcome('like'))('%s prints as the clean file does', async (name, _, __, clean) => {
  expect(await sheetOf(file(name), { strict: true })).toBe(await sheetOf(file(clean)));
});

test.each(withOutcome('flagged'))('%s gets a warning at its line', async (name, _, __, line) => {
  expect(await placesOf(file(name))).toEqual([`doubtful-entry ${line}`]);
});

test.each([
  ['2026-01-22', '2026-01-15', '2026-01-08'],
  ['7 Jan', '17 Dec', '10 Dec'],
  ['1/3/26', '8/2/26', '1/2/26'],
])('a chart runs forward in time from %s, %s, %s', async (...dates) => {
  const content = `Date,Player,Score\n${dates.map((date, at) => `${date},Al,${200 - 50 * at}`).join('\n')}`;
  const reading = await readAll([{ name: 'log', content }], {}, new Problems());
  expect(averageCharts(boardOf(entrantsOf(reading), {}))[0].lines[0].values).toEqual([100, 125, 150]);
  expect((await readResults(content)).players[0].nights.map(({ night }) => night)).toEqual(dates);
});
