import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { scratch, tenpin } from './command.js';

const run = (cwd, line) => tenpin(['league', ...line.split(' ')], { cwd });
const json = (cwd, sheet, more = '') =>
  JSON.parse(run(cwd, `${sheet} new/league.yaml -f json${more}`).stdout);
const leagueIn = (cwd) => parse(readFileSync(join(cwd, 'new/league.yaml'), 'utf8'));

function init(roster, more = '') {
  const cwd = scratch({ 'roster.csv': roster });
  return { cwd, ...run(cwd, `init new --roster roster.csv --weeks 3${more}`) };
}

test('a roster with semicolons, common headings and a bye', () => {
  const { cwd, stderr } = init(
    'Team;Player;Gender;USBC #\nReds;Al;M;12-3\nBYE;;;\nBlues;Di;F;\nGreens;Cy;M;\n',
  );
  expect(stderr).toBe('');
  expect(leagueIn(cwd)).toMatchObject({ entry: 'xlsx', columns: { Gender: 'Group', 'USBC #': 'ID' } });
  const { teams, weeks } = json(cwd, 'schedule');
  expect(teams.map(({ name }) => name)).toEqual(['Reds', 'Blues', 'Greens']);
  expect(weeks[0].matches.map((match) => match.teams.length).sort()).toEqual([1, 2]);
});

test('an encoding for the tables leaves the league file alone', () => {
  const { cwd } = init(
    Buffer.from('Team,Player\nÉclairs,Al\nBlues,Di\n', 'latin1'),
    ' --encoding windows-1252',
  );
  expect(json(cwd, 'schedule', ' --encoding windows-1252').weeks[0].matches[0].teams).toContain('Éclairs');
});

test.each([
  ['Team,Player\nPin Pals,Al\nPin Palz,Bo\nOwls,Cy\n', /:3: warning: .*nearly "Pin Pals"/],
  ['Team,Player\nReds,Al\n,Bo\nBlues,Cy\n,Di\n', /:2: warning: .*only in its first row/],
  ['Team,Player,Games,Pins\nReds,Al,90,15000\nBlues,Cy,90,14000\n', /carried over[^]*--from/],
  ['Team,Player\nTeam 1,Al\nTeam 2,Bo\nOwls A,Cy\nOwls B,Di\n,Ed\n', /^$/],
  ['Player,Average\nAl,150\nEl,160\n', /^$/],
])('the roster %j gets the messages %p', (roster, messages) => {
  expect(init(roster)).toMatchObject({ status: 0, stderr: expect.stringMatching(messages) });
});

test('the next season has the last rules, the present teams and the final averages', () => {
  const cwd = scratch({
    'old.yaml': `name: Duo
lineup: 1
games: 2
handicap: { basis: 220, percent: 90 }
maxDrop: 10
awards: { minGames: 4 }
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
  expect(run(cwd, 'init new --from old.yaml --weeks 4 --start 2027-09-09')).toMatchObject({
    status: 0,
    stderr: '',
  });
  const league = leagueIn(cwd);
  expect(league).toMatchObject({
    name: 'Duo',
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

test('a league that has a roster gets a new one, and nothing is overwritten', () => {
  const cwd = scratch();
  cpSync('fixtures/season', cwd, { recursive: true });
  expect(run(cwd, 'init new --from league.yaml')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('not final'),
  });
  // Ann has 1050 pins in six games.
  expect(json(cwd, 'standings').bowlers[0]).toMatchObject({
    name: 'Ann',
    games: 0,
    nextAverage: 175,
    highGame: null,
  });
  expect(run(cwd, 'init . --from league.yaml').stderr).toContain('exists already');
});

test('a rule of 0 is carried into the next season', () => {
  const cwd = scratch({
    'old.yaml':
      'name: Old\nlineup: 1\nlegalLineup: 0\nteams: [{ name: Reds, bowlers: [Al] }, { name: Blues, bowlers: [Bo] }]\n',
  });
  run(cwd, 'init new --from old.yaml --weeks 2');
  expect(leagueIn(cwd).legalLineup).toBe(0);
});

test.each([
  ['Team #,Team,Player\n3,Reds,Al\n1,Owls,Bo\n2,Blues,Cy\n', ['1 Owls', '2 Blues', '3 Reds']],
  ['Team,Player\n3,Al\n1,Bo\n4,Cy\n', ['1 1', '3 3', '4 4']],
  ['Team,Player\nReds,Al\nOwls,Bo\nBlues,Cy\n', ['1 Reds', '2 Owls', '3 Blues']],
])('the roster %j gives the numbers %j, however it is then sorted', (roster, numbers) => {
  const { cwd } = init(roster);
  const schedule = json(cwd, 'schedule');
  expect(schedule.teams.map(({ number, name }) => `${number} ${name}`)).toEqual(numbers);
  const [header, ...rows] = roster.trim().split('\n');
  writeFileSync(join(cwd, 'roster.csv'), [header, ...rows.reverse()].join('\n'));
  expect(json(cwd, 'schedule')).toEqual(schedule);
});
