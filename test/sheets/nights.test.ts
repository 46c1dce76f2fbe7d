// Each file in fixtures/nights stands for a kind that people have. expected.tsv has its right outcome.
import { readFileSync } from 'node:fs';
import { readResults } from '../../src/index.js';
import { boardOf } from '../../src/scoreboard/index.js';
import { averageCharts } from '../../src/report/scoreboard/statistics.js';
import { entrantsOf } from '../../src/scoreboard/from-files.js';
import { Problems } from '../../src/problems.js';
import { readAll } from '../../src/read/index.js';
import { placesOf, problemsOf, sheetOf } from '../support/files.js';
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

test.each(withOutcome('prints', 'omits'))('%s %s %s %j', async (name, _, outcome, words) => {
  const sheet = (await sheetOf(file(name), { strict: true })).replace(/\s+/g, ' ');
  expect(sheet.includes(words)).toBe(outcome === 'prints');
});

test.each(withOutcome('says'))('%s %s gets one message', async (name, flags, _, words) => {
  const problems = await problemsOf(file(name), { player: /--player (\w+)/.exec(flags)?.[1] });
  expect(problems.map(({ message, hint }) => `${message} ${hint}`)).toEqual([expect.stringContaining(words)]);
});

test.each(withOutcome('flagged'))('%s gets a warning at its line', async (name, _, __, line) => {
  expect(await placesOf(file(name))).toEqual([`doubtful-entry ${line}`]);
});

/** The nights are of 200, 150 and 100, in the file's order. */
async function chartOf(dates) {
  const content = `Date,Player,Score\n${dates.map((date, at) => `${date},Al,${200 - 50 * at}`).join('\n')}`;
  const reading = await readAll([{ name: 'log', content }], {}, new Problems());
  expect((await readResults(content)).players[0].nights.map(({ night }) => night)).toEqual(dates);
  return averageCharts(boardOf({ entrants: entrantsOf(reading) }, {}))[0].lines[0].values;
}

test.each([
  ['2026-01-22', '2026-01-15', '2026-01-08'],
  ['7 Jan', '17 Dec', '10 Dec'],
  ['1/3/26', '8/2/26', '1/2/26'],
  ['2/17/2026', '2/3/2026', '1/4/2026'],
])('a chart runs forward in time from %s, %s, %s', async (...dates) => {
  expect(await chartOf(dates)).toEqual([100, 125, 150]);
});

test.each([
  [['2/3/2026', '2/17/2026']],
  [['Mar 5', 'Sep 10']],
  [['12/17/99', '1/14/00']],
  [['1/2/2026', '1/3/2026']],
  [['12/1/2026', '1/2/2026']],
  [['17 Dec', '7 Jan']],
  [['second', 'first']],
])("a chart keeps the file's order for %j", async (dates) => {
  expect(await chartOf(dates)).toEqual([200, 175]);
});
