// What a shell is told while a scoreboard is made.
import { score, scoreboard } from '../../src/app/score.js';
import { SHELL } from '../support/folder.js';

const NINES = '9- 9- 9- 9- 9- 9- 9- 9- 9- 9-';
const gamesOf = (count) => [{ name: 'a.tsv', content: `Ada\t${NINES}\n`.repeat(count) }];

/** What is said until `most` things have been, and whether the wait is surely long. */
async function progressOf(games, format, most = Infinity) {
  const said = [];
  const enough = new Error('enough');
  function onProgress(describe, isSurelyLong) {
    if (said.push([describe(), isSurelyLong]) === most) throw enough;
  }
  const { results } = await score(gamesOf(games), {});
  try {
    Array.from(await scoreboard(results, { format }, { ...SHELL, onProgress }));
  } catch (error) {
    if (error !== enough) throw error;
  }
  return said;
}

test('a sheet tells of every 64th game', async () => {
  expect(await progressOf(128, 'csv')).toEqual([
    ['Writing csv: game 64 of 128', false],
    ['Writing csv: game 128 of 128', false],
  ]);
});

test.each([
  [10_000, 'xlsx', false],
  [10_001, 'xlsx', true],
  [10_001, 'csv', false],
])('the wait for %i games as %s is surely long: %s', async (games, format, isLong) => {
  expect(await progressOf(games, format, 1)).toEqual([[expect.any(String), isLong]]);
});

test('what the shell has noticed is among the findings', async () => {
  const noticed = [{ code: 'unused-option', message: 'it is not used' }];
  expect((await score(gamesOf(1), { noticed })).findings.messages).toMatchObject([{ problem: noticed[0] }]);
});
