// Each file in fixtures/files stands for a kind that people have. expected.tsv has its right outcome.
import { readFileSync } from 'node:fs';
import { readResults } from '../../src/index.js';
import { Problems } from '../../src/problems.js';
import { readAll } from '../../src/read/index.js';
import { problemsOf, scoresOf } from '../support/files.js';
import { wordsOfCommand } from '../support/sheets.js';

const file = (name) => ({ name, content: readFileSync(`fixtures/files/${name}`) });
const cases = String(file('expected.tsv').content)
  .trim()
  .split('\n')
  .slice(1)
  .map((row) => row.split('\t'));
const withOutcome = (...outcomes) => cases.filter(([, , outcome]) => outcomes.includes(outcome));

function optionsIn(command) {
  const options = { columns: {} };
  for (const [, name, word] of command.matchAll(/--(column|player|sheet) ("[^"]*"|[^\s,]*[^\s,.])/g)) {
    const [value] = wordsOfCommand(word);
    if (name === 'column') options.columns[value.split('=')[0]] = value.split('=')[1];
    else options[name] = value;
  }
  return options;
}

test.each(withOutcome('scores', 'read'))(
  '%s %s gives its scores',
  async (name, options, outcome, expected) => {
    const board = await readResults(file(name), optionsIn(options));
    expect(scoresOf(board)).toEqual(Object.entries(JSON.parse(expected)).map((entry) => entry.flat()));
    if (outcome === 'scores') expect(board.warnings).toEqual([]);
  },
);

test.each(withOutcome('error', 'flagged'))(
  '%s gets a message at its line',
  async (name, options, outcome, lines) => {
    const [{ line, severity }] = await problemsOf(file(name), optionsIn(options));
    expect(lines.split('|')).toContain(String(line));
    expect(severity).toBe(outcome === 'error' ? 'error' : 'warning');
  },
);

test.each(withOutcome('refused', 'says'))('%s gets one message', async (name, options, outcome, words) => {
  const problems = await problemsOf(file(name), optionsIn(options));
  expect(problems.map(({ severity }) => severity)).toEqual([outcome === 'says' ? 'warning' : 'error']);
  expect(`${problems[0].message} ${problems[0].hint}`).toContain(words);
});

test.each(withOutcome('avoids'))('%s is not given a guess for a remedy', async (name, _, __, words) => {
  const [{ message, hint }] = await problemsOf(file(name));
  expect(`${message} ${hint}`).not.toContain(words);
});

test.each(withOutcome('messages'))('%s gets one message for each cause', async (name, options, _, most) => {
  expect(await problemsOf(file(name), optionsIn(options))).toHaveLength(Number(most));
});

test.each(withOutcome('scores', 'read', 'flagged'))(
  '%s gives the same games with no checks',
  async (name, options) => {
    const gamesWith = async (checks) =>
      (await readAll([file(name)], { ...optionsIn(options), checks }, new Problems())).players;
    const checked = await gamesWith(undefined);
    expect(checked).not.toEqual([]);
    expect(await gamesWith({ ofRows: [], ofReading: [] })).toEqual(checked);
  },
);

test.each([
  ['hidden-first-sheet.xlsx', 'last WEEK', 100],
  ['hidden-first-sheet.xlsx', 1, 150],
  ['two-sheets-of-results.xlsx', '2', 201],
])('%s with the sheet %j', async (name, sheet, score) => {
  const { players, warnings } = await readResults(file(name), { sheet });
  expect(players[0].games[0].score).toEqual(score);
  expect(warnings).toEqual([]);
});

test('a sheet that is not there lists those that are', async () => {
  expect(await problemsOf(file('two-sheets-of-results.xlsx'), { sheet: 'Week 3' })).toMatchObject([
    { code: 'bad-workbook', hint: expect.stringContaining('--sheet "Week 2"') },
  ]);
});
