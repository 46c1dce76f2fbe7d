// Dates that follow from a start, new names, teams that join, singles, and mistakes in a roster.
import { siteOf } from '../support/site.js';
import { caseWith, load, report, sheetText, standings } from '../support/league.js';

const datesOf = async (...league) => (await report('schedule', ...league)).data.weeks.map(({ date }) => date);

test('the weeks after one with a date of its own follow from that date', async () => {
  const league = caseWith('snow-week', '] }] }\n  - { ', '] }] }\n  - { date: 2027-01-08, ');
  expect(await datesOf(...league)).toEqual(['2026-12-10', '2027-01-08', '2027-01-15']);
});

test.each([
  ['2026-12-17', '2026-12-16', 'warning', 'no week would fall on it'],
  ['] }] }\n  - { ', '] }] }\n  - { date: 2026-12-17, ', 'warning', 'its own date'],
  ['start: 2026-12-10', '', 'error', 'skip needs a start'],
])('a skip that does nothing, with %j as %j, gets a message', async (from, to, severity, words) => {
  const [problem] = (await load(...caseWith('snow-week', from, to))).problems;
  expect(problem).toMatchObject({ line: 7, severity, message: expect.stringContaining(words) });
});

test.each([
  ['formerly: Ada Lind', 'formerly: [Ada Lind, cy]'],
  ['formerly: Reds', 'formerly: [Reds, Blues]'],
])("a former name that is another's, %j as %j, is an error", async (from, to) => {
  expect((await standings(...caseWith('renamed', from, to)))[0]).toMatchObject({
    line: 7,
    message: expect.stringContaining('also means'),
  });
});

test('a team is in no table before it joins, and has its page', async () => {
  const [league] = caseWith('team-joins');
  expect((await standings(league)).standings.map(({ team }) => team)).toEqual(['Blues', 'Greens', 'Reds']);
  expect(await (await siteOf(league, {})).text('team-golds')).toContain('Joins in week 2');
});

const withRoster = (roster, more = '') => [
  `name: T\nlineup: 1\ngames: 1\nroster: r\n${more}weeks: [{ results: w, matches: [{ teams: [Reds, Blues] }] }]`,
  { r: roster, w: 'Player,G1\nAl,150\nBo,140' },
];

test('a roster has former names, and may list the bye', async () => {
  const data = await standings(
    ...withRoster('Team,Player,Formerly,Team formerly\nRubies,Alan,Alf; Al,Reds\nBYE,,,\nBlues,Bo,,'),
  );
  expect(data.standings).toMatchObject([
    { team: 'Rubies', won: 2 },
    { team: 'Blues', number: 3 },
  ]);
  expect(data.bowlers[0]).toMatchObject({ name: 'Alan', pins: 150 });
});

test.each([
  ['TEAM WON\nReds,Al,lots', '"TEAM WON" cannot be "lots"', 'a number of points'],
  ['Ent. Avg\nReds,Al,1500', '"Ent. Avg" cannot be "1500"', 'from 0 to 300'],
  ['Team wn\nReds,Al,4', 'the column "Team wn" is not read', '"Team won"'],
  ['Pins\nReds,Al,900', 'Al needs both pins and games', ''],
  ['High Game\n,,200\nReds,Al,', 'under "High Game"', 'Add the name'],
])('a roster with %j is answered in its own words', async (rest, message, hint) => {
  const { problems } = await load(...withRoster(`Team,Player,${rest}\nBlues,Bo,`));
  expect(problems.map((each) => [each.message, each.hint ?? ''])).toEqual([
    [expect.stringContaining(message), expect.stringContaining(hint)],
  ]);
});

describe('singles', () => {
  test.each(['standings', 'recap', 'averages', 'entry'])(
    'have no name twice in a row of the %s',
    async (sheet) => {
      const text = await sheetText(sheet, ...caseWith('singles'), { week: 1 });
      expect(text).toContain('Ada');
      expect(text).not.toMatch(/Ada,? \(?Ada|Team scratch|Captain/);
    },
  );

  test('need a lineup of one', async () => {
    expect(await standings(...caseWith('singles', 'lineup: 1', 'lineup: 2'))).toMatchObject([
      { line: 1, message: expect.stringContaining('no Team column') },
    ]);
  });
});
