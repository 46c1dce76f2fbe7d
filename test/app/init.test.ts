import { parse } from 'yaml';
import { contentsOf, Folder } from '../support/folder.js';

const NEW = 'new/league.yaml';
const leagueIn = (folder) => parse(folder.text(NEW));

async function init(roster, more?) {
  const folder = new Folder({ 'roster.csv': roster }, NEW);
  return { folder, ...(await folder.init({ folder: 'new', roster: 'roster.csv', weeks: 3, ...more })) };
}

test('a roster with semicolons, common headings and a bye', async () => {
  const { folder, problems } = await init(
    'Team;Player;Gender;USBC #\nReds;Al;M;12-3\nBYE;;;\nBlues;Di;F;\nGreens;Cy;M;\n',
  );
  expect(problems).toBe('');
  expect(leagueIn(folder)).toMatchObject({ entry: 'xlsx', columns: { Gender: 'Group', 'USBC #': 'ID' } });
  const { teams, weeks } = await folder.json('schedule');
  expect(teams.map(({ name }) => name)).toEqual(['Reds', 'Blues', 'Greens']);
  expect(weeks[0].matches.map((match) => match.teams.length).sort()).toEqual([1, 2]);
});

test('an encoding for the tables leaves the league file alone', async () => {
  const { folder } = await init(Buffer.from('Team,Player\nÉclairs,Al\nBlues,Di\n', 'latin1'), {
    encoding: 'windows-1252',
  });
  expect((await folder.json('schedule', { encoding: 'windows-1252' })).weeks[0].matches[0].teams).toContain(
    'Éclairs',
  );
});

test.each([
  ['Team,Player\nPin Pals,Al\nPin Palz,Bo\nOwls,Cy\n', /:3: warning: .*nearly "Pin Pals"/],
  ['Team,Player\nReds,Al\n,Bo\nBlues,Cy\n,Di\n', /:2: warning: .*only in its first row/],
  ['Team,Player,Games,Pins\nReds,Al,90,15000\nBlues,Cy,90,14000\n', /carried over[^]*--from/],
  ['Team,Player\nTeam 1,Al\nTeam 2,Bo\nOwls A,Cy\nOwls B,Di\n,Ed\n', /^$/],
  ['Player,Average\nAl,150\nEl,160\n', /^$/],
])('the roster %j gets the messages %p', async (roster, messages) => {
  expect(await init(roster)).toMatchObject({ isDone: true, problems: expect.stringMatching(messages) });
});

test('the next season has the last rules, the present teams and the final averages', async () => {
  const folder = new Folder({
    'old.yaml': `name: Duo
lineup: 1
games: 2
handicap: { basis: 220, percent: 90 }
maxDrop: 10
carryOverGames: 4
segments: [{ name: Autumn, from: 1 }, { name: Spring, from: 2 }]
teams:
  - { name: Reds, won: 7, bowlers: [{ name: Al, average: 150, id: 12-3, highGame: 290 }, { name: Bo, left: 1 }] }
  - { name: Blues, bowlers: [{ name: Cy, average: 200 }] }
  - { name: Greens, left: 1, bowlers: [Ed] }
substitutes: [{ name: Di, average: 120 }]
weeks:
  - { results: a, matches: [{ lanes: 5-6, teams: [Reds, Blues] }, { teams: [Greens], forfeit: Greens }] }
  - { results: b, rules: { handicap: { basis: 210, fraction: 2/3 } }, matches: [{ teams: [Reds, Blues] }] }
`,
    a: 'Player,G1,G2\nAl,160,170\nCy,180,190\n',
    b: 'Team,Player,G1,G2\nReds,Al,165,172\nBlues,Di,130,140\n',
  });
  expect(await folder.init({ folder: 'new', from: 'old.yaml', weeks: 4, start: '2027-09-09' })).toEqual({
    isDone: true,
    problems: '',
  });
  const league = leagueIn(folder);
  expect(league).toMatchObject({
    name: 'Duo, season 2',
    games: 2,
    maxDrop: 10,
    handicap: { basis: 210, fraction: '2/3' },
    segments: [{ from: 1 }, { name: 'Spring', from: 3 }],
  });
  // Al has 667 pins in four games. Cy and Di are short of games.
  expect(league.teams).toEqual([
    { name: 'Reds', bowlers: [{ name: 'Al', average: 166, id: '12-3' }] },
    { name: 'Blues', bowlers: [{ name: 'Cy', average: 200 }] },
  ]);
  expect(league.substitutes).toEqual([{ name: 'Di', average: 120 }]);
  expect(league.weeks[0].matches[0].lanes).toBe('5-6');
});

test('a league that has a roster gets a new one', async () => {
  const folder = new Folder(contentsOf('fixtures/season'), NEW);
  folder.edit('league.yaml', /^lineup:/m, 'carryOverGames: 6\n$&');
  expect(await folder.init({ folder: 'new', from: 'league.yaml' })).toEqual({
    isDone: true,
    problems: expect.stringContaining('not final'),
  });
  // Ann has 1050 pins in six games.
  expect((await folder.json('standings')).bowlers[0]).toMatchObject({
    name: 'Ann',
    games: 0,
    nextAverage: 175,
    highGame: null,
  });
});

test('a rule of 0 is carried into the next season', async () => {
  const folder = new Folder({
    'old.yaml':
      'name: Old\nlineup: 1\nlegalLineup: 0\nteams: [{ name: Reds, bowlers: [Al] }, { name: Blues, bowlers: [Bo] }]\n',
  });
  await folder.init({ folder: 'new', from: 'old.yaml', weeks: 2 });
  expect(leagueIn(folder).legalLineup).toBe(0);
});

test.each([
  ['Team #,Team,Player\n3,Reds,Al\n1,Owls,Bo\n2,Blues,Cy\n', ['1 Owls', '2 Blues', '3 Reds']],
  ['Team,Player\n3,Al\n1,Bo\n4,Cy\n', ['1 1', '3 3', '4 4']],
  ['Team,Player\nReds,Al\nOwls,Bo\nBlues,Cy\n', ['1 Reds', '2 Owls', '3 Blues']],
])('the roster %j gives the numbers %j, however it is then sorted', async (roster, numbers) => {
  const { folder } = await init(roster);
  const schedule = await folder.json('schedule');
  expect(schedule.teams.map(({ number, name }) => `${number} ${name}`)).toEqual(numbers);
  const [header, ...rows] = roster.trim().split('\n');
  folder.write('roster.csv', [header, ...rows.reverse()].join('\n'));
  expect(await folder.json('schedule')).toEqual(schedule);
});

test('a team named BYE stands for the bye, and is no team', async () => {
  const folder = new Folder();
  await folder.init({ names: ['Reds', 'Blues', 'Greens', 'BYE'], weeks: 3, lineup: 1 });
  expect((await folder.json('standings')).standings.map(({ team }) => team).sort()).toEqual([
    'Blues',
    'Greens',
    'Reds',
  ]);
});
