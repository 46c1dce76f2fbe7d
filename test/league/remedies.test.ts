// Each remedy is followed as a person would follow it, and must end the message.
import { rollOffsNeeded, staleWeekComment } from '../../src/league/published/to-do.js';
import { seasonAfter } from '../../src/league/season.js';
import { caseWith, leagueOf, load, sheetText, standings, teamOfOne, week } from '../support/league.js';

const messagesOf = async (league, files) =>
  (await load(league, files)).problems.map(({ message, hint }) => `${message}\n${hint}`);
const night = (...rows) => `Player,Game 1\n${rows.join('\n')}\n`;
const HEAD = 'name: Test\nlineup: 1\ngames: 1\nresults: weeks\n';
const WEEKS = 'weeks:\n  - matches: [{ teams: [Reds, Blues] }]\n';
const FILES = { 'weeks/week-01.csv': 'Player,Avg,Game 1\nAda,147,150\nCy,200,160\n' };

describe('in a league file', () => {
  const league = (reds) => `${HEAD}teams:\n  - ${reds}\n  - { name: Blues, bowlers: [Cy] }\n${WEEKS}`;

  test.each([
    [
      'a renamed bowler',
      '{ name: Reds, bowlers: [Mrs Berg] }',
      '"formerly: Ada"',
      '{ name: Reds, bowlers: [{ name: Mrs Berg, formerly: Ada }] }',
    ],
    [
      'one who has left',
      '{ name: Reds, bowlers: [{ name: Bo, joined: 2 }] }',
      'as "left"',
      '{ name: Reds, bowlers: [{ name: Bo, joined: 2 }, { name: Ada, left: 1 }] }',
    ],
    [
      'a new one',
      '{ name: Reds }',
      'gives the average 147',
      '{ name: Reds, bowlers: [{ name: Ada, average: 147 }] }',
    ],
    [
      'a renamed team',
      '{ name: Rubies, bowlers: [Ada] }',
      '"formerly: Reds"',
      '{ name: Rubies, formerly: Reds, bowlers: [Ada] }',
    ],
  ])('%s', async (_, before, advice, after) => {
    expect(await messagesOf(league(before), FILES)).toEqual([expect.stringContaining(advice)]);
    expect(await messagesOf(league(after), FILES)).toEqual([]);
  });
});

describe('in a roster', () => {
  const messagesWith = (rows) =>
    messagesOf(`${HEAD}roster: roster.csv\n${WEEKS}`, {
      ...FILES,
      'roster.csv': `${rows.replaceAll(' | ', '\n')}\nBlues,Cy\n`,
    });

  test.each([
    [
      'a renamed bowler',
      'Team,Player | Reds,Mrs Berg',
      'headed Formerly in roster.csv',
      'Team,Player,Formerly | Reds,Mrs Berg,Ada',
    ],
    [
      'one who has left',
      'Team,Player,Joined | Reds,Bo,2',
      'headed Left in',
      'Team,Player,Joined,Left | Reds,Bo,2, | Reds,Ada,,1',
    ],
    [
      'a renamed team',
      'Team,Player | Rubies,Ada',
      'headed Team formerly in',
      'Team,Player,Team formerly | Rubies,Ada,Reds',
    ],
    [
      'a team that has left',
      'Team,Player | Owls,Ed',
      'headed Team left in',
      'Team,Player,Team left | Reds,Ada,1',
    ],
    [
      'a remark',
      'Team,Player | Reds,Ada | Spare list,',
      'with "# "',
      'Team,Player | Reds,Ada | # Spare list, | ,# ask Pat',
    ],
  ])('%s', async (_, before, advice, after) => {
    expect(await messagesWith(before)).toEqual([expect.stringContaining(advice)]);
    expect(await messagesWith(after)).toEqual([]);
  });
});

test.each([
  ['Lanes,Player,Game 1 | 1-2,Ada,150 | 1-2,Cy,160 | ,Average,155', ',Average', ',# Average'],
  [
    'Lanes,Team,Player,Game 1 | 1-2,Reds,Ada,150 | 1-2,Blues,Cy,160 | ,Average,,155',
    ',Average',
    ',# Average',
  ],
])('"# " before a label makes a remark of it in %s', async (rows, label, marked) => {
  const league = `${HEAD}teams: [{ name: Reds, bowlers: [Ada] }, { name: Blues, bowlers: [Cy] }]\n${WEEKS}`;
  const messagesWith = (text) => messagesOf(league, { 'weeks/week-01.csv': text.replaceAll(' | ', '\n') });
  expect(await messagesWith(rows)).toEqual([expect.stringContaining('with "# "')]);
  expect(await messagesWith(rows.replace(label, marked))).toEqual([]);
});

test('one who has pre-bowled and is marked absent keeps her games', async () => {
  const [league, files] = caseWith('pre-bowled-and-marked-absent');
  expect(await messagesOf(league, files)).toEqual([
    expect.stringMatching(/has bowled in early.csv:2\n.*empty the cells/),
  ]);
  const emptied = { ...files, 'weeks/week-01.csv': night('Ada,', 'Cy,160') };
  expect((await standings(league, emptied)).bowlers[0]).toMatchObject({ name: 'Ada', pins: 150 });
});

test('a match of a position round can be postponed with the lines that are shown', async () => {
  const [league, files] = caseWith('position-round-half-typed');
  const [message] = await messagesOf(league, files);
  const lines = message
    .slice(message.indexOf('matches:'))
    .replace(/(lanes: 3-4.*) }/, '$1, postponed: true }');
  const mended = league.replace('{ position: true }', `position: true\n${lines.replace(/^/gm, '    ')}`);
  expect(await messagesOf(mended, files)).toEqual([]);
});

test.each([
  [
    'handicap-differs-from-the-leagues',
    /handicap of 90 here, but of 63.*would be 2-0, and they are 0-2/,
    '{ matches',
    '{ confirmed: true, matches',
  ],
  ['handicap-differs-from-the-leagues', /entering average/, 'average: 150', 'average: 120'],
  ['roll-off-with-no-tie', /Reds alone is at its top/, '{ rollOff', '{ confirmed: true, rollOff'],
])('the warning of %s ends as it says', async (name, words, from, to) => {
  expect(await messagesOf(...caseWith(name))).toEqual([expect.stringMatching(words)]);
  expect(await messagesOf(...caseWith(name, from, to))).toEqual([]);
});

test('a roll-off with no tie can be taken out', async () => {
  const [league, files] = caseWith(
    'roll-off-with-no-tie',
    'rollOff: First half, matches: [{ teams: [Reds, Blues] }]',
  );
  delete files['weeks/week-03.csv'];
  expect(await messagesOf(league, files)).toEqual([]);
});

test('other figures that change no point get no warning', async () => {
  const [league, files] = caseWith('handicap-differs-from-the-leagues');
  expect(
    await messagesOf(league, { 'weeks/week-01.csv': files['weeks/week-01.csv'].replace(',90,', ',64,') }),
  ).toEqual([]);
});

describe('a level half', () => {
  const match = '  - matches: [{ lanes: 1-2, teams: [Reds, Blues] }]\n';
  const league = `${HEAD}start: 2026-09-10\nsegments: [{ name: First half, from: 1 }, { name: Second half, from: 3 }]
teams: [{ name: Reds, bowlers: [Ada] }, { name: Blues, bowlers: [Cy] }]
weeks:\n${[1, 2, 3, 4].map((number) => `  # Week ${number}\n${match}`).join('')}`;
  const level = {
    'weeks/week-01.csv': night('Ada,190', 'Cy,150'),
    'weeks/week-02.csv': night('Ada,150', 'Cy,160'),
  };
  const rolledOff = { ...level, 'weeks/week-03.csv': night('Ada,140', 'Cy,180') };
  const adviceOn = async (text, files) => rollOffsNeeded(seasonAfter((await load(text, files)).history));
  const linesToAdd = async () => `${(await adviceOn(league, level)).slice(2).join('\n')}\n`;

  test('is rolled off with the lines that publish shows', async () => {
    expect((await adviceOn(league, level))[0]).toBe('First half ends level between Reds and Blues.');
    const mended = league.replace('  # Week 3', `${await linesToAdd()}$&`);
    expect(await adviceOn(mended, level)).toEqual([]);
    expect(await adviceOn(mended, rolledOff)).toEqual([]);
    expect(await messagesOf(mended, rolledOff)).toEqual([]);
    expect(await sheetText('standings', mended, rolledOff)).toMatch(
      /Standings: First half .* First half \(by a roll-off\): first place to Blues/,
    );
    expect(await sheetText('schedule', mended, rolledOff)).toMatch(
      /Roll-off: First half 4 2026-09-24 1 v 2 Second half/,
    );
    expect(staleWeekComment((await load(mended, level)).history.league, mended)[0]).toContain(
      '"# Week 3" on line 17 stands above week 4',
    );
  });

  test('whose roll-off is listed last gets one message, which says where it goes', async () => {
    const files = { ...level, 'weeks/week-05.csv': rolledOff['weeks/week-03.csv'] };
    expect(await messagesOf(league + (await linesToAdd()), files)).toEqual([
      expect.stringContaining('right after the week of 2026-09-17, on line 12'),
    ]);
  });
});

test('a league of singles has no column headed Team', async () => {
  const singles = leagueOf(
    ['Al', 'Bo'].map((name) => ({ ...teamOfOne(name), name })),
    [week([1, 2]), week([2, 1])],
    { games: 1 },
  );
  for (const sheet of ['standings', 'schedule'])
    expect(await sheetText(sheet, singles, { 'weeks/week-01.csv': night('Al,150', 'Bo,160') })).not.toMatch(
      /\bteams?\b/i,
    );
});
