// A week's file is compared with the league.
import { DUEL } from '../support/duel.js';
import { caseWith, load, sheetText, teamOfOne } from '../support/league.js';

const FILE = 'weeks/week-01.csv';
const messagesOf = async (...league) => (await load(...league)).problems.map(({ message }) => message);

test.each([
  'absentees-apart',
  'lanes-contradict',
  'made-up-in-the-wrong-year',
  'names-across-teams',
  'week-contradicts',
])('%s gets one warning, which confirming the week ends', async (name) => {
  const [league, files] = caseWith(name);
  const { problems } = await load(league, files);
  expect(problems).toMatchObject([{ severity: 'warning' }]);
  const [asAdvised] = /confirmed: \[.*\]/.exec(problems[0].hint);
  for (const key of [asAdvised, 'confirmed: true'])
    expect(await messagesOf(league.replaceAll('matches:', `${key}, matches:`), files)).toEqual([]);
});

test.each([
  ['2026-12-31', 1],
  ['12/31/26', 1],
  ['31.12.2026', 1],
  ['"Thu, Dec 31st"', 1],
  ['2026-12-31 18:30', 1],
  ['10/12/2026', 0],
  ['2026-12-12', 0],
  ['2025-12-31', 0],
])('in the week of 10 December, the date %s gets %i warnings', async (date, warnings) => {
  const [league] = caseWith('snow-week');
  expect(await messagesOf(league, { [FILE]: `Date,Player,G1\n${date},Ada,150\n,Cy,200` })).toEqual(
    Array(warnings).fill(expect.stringContaining('that of week 2')),
  );
});

describe('a team is on the lanes of its first row that has any', () => {
  const [singles] = caseWith('lanes-contradict');
  const pairs = singles
    .replace('lineup: 1', 'lineup: 2')
    .replace('{ name: Ada, average: 150 }', '{ name: Al, average: 150 }, $&');
  const RIGHT = '1-2,Cy,200\n3-4,Ed,160\n3-4,Flo,170';
  const WRONG = '3-4,Cy,200\n1-2,Ed,160\n3-4,Flo,170';

  test('though its first row has none', async () => {
    const files = { [FILE]: `Lanes,Player,G1\n,Al,150\n1-2,Ada,150\n${WRONG}` };
    expect(await messagesOf(pairs, files)).toEqual([expect.stringContaining('Reds and Greens share')]);
  });

  test('wherever one of its bowlers has pre-bowled', async () => {
    const league = pairs.replace('{ matches:', '{ prebowled: early.csv, matches:');
    const withRows = (others) => ({
      'early.csv': 'Lanes,Player,G1\n7-8,Al,150',
      [FILE]: `Lanes,Player,G1\n1-2,Al,\n1-2,Ada,150\n${others}`,
    });
    expect(await messagesOf(league, withRows(RIGHT))).toEqual([]);
    expect(await messagesOf(league, withRows(WRONG))).toEqual([
      expect.stringContaining('Reds and Greens share'),
    ]);
  });
});

test('a pair of lanes may begin with an even one', async () => {
  const [league] = caseWith('lanes-contradict');
  expect(
    await messagesOf(league, { [FILE]: 'Lane,Player,G1\n2,Ada,150\n3,Cy,200\n4,Ed,160\n5,Flo,170' }),
  ).toEqual([]);
});

test('an exact copy of a file gets one error, which names both', async () => {
  const [league, files] = caseWith('second-copy-of-a-week');
  expect((await load(league, { ...files, 'weeks/week-01 (1).csv': files[FILE] })).problems).toMatchObject([
    { severity: 'error', file: FILE, message: expect.stringContaining('week-01 (1).csv') },
  ]);
});

test("a spreadsheet's own file beside an empty form does not go unseen", async () => {
  const [league] = caseWith('snow-week');
  expect(await messagesOf(league, { [FILE]: 'Player,Game 1\nAda,\nCy,', 'weeks/week-01.ods': 'PK' })).toEqual(
    [expect.stringContaining('week-01.ods')],
  );
});

test('a form of three games that was opened as one column names its cause', async () => {
  const [league] = caseWith('pin-drop');
  const form =
    'Lanes,Team,Player,Game 1,Game 2,Game 3,Series;;;\n1-2,Reds,Ada,,,,;170;150;160\n1-2,Blues,Cy,,,,;200;190;180\n';
  expect(await messagesOf(league, { [FILE]: form })).toEqual([expect.stringContaining('as one column')]);
});

test("a week's form lists neither a team that has forfeited nor a match that is postponed", async () => {
  const matches = [{ teams: [1, 2], forfeit: 'Als' }, { teams: [3, 4], postponed: true }, { teams: [5, 6] }];
  const league = {
    ...DUEL,
    teams: ['Al', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'].map((name) => teamOfOne(name)),
    weeks: [{ matches }],
  };
  const form = await sheetText('entry', league);
  expect(form.match(/\b(?:Al|Bo|Cy|Di|Ed|Flo)\b/g)).toEqual(['Bo', 'Ed', 'Flo']);
});
