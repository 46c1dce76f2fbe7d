import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import readWorkbook from 'read-excel-file/node';
import { parse } from 'yaml';
import { pdfPages } from '../test/support/files.js';
import { scratch, tenpin } from './command.js';

const LEAGUE = 'fixtures/league/league.yaml';
const json = (sheet, file, ...args) =>
  JSON.parse(tenpin(['league', sheet, file, '-f', 'json', '--strict', ...args]).stdout);
const sides = ({ matches }) =>
  matches.flatMap(({ teams }) => teams.map(({ team, games, points }) => [team, ...games, points]));

function copyOfLeague(file?, from?, to?) {
  const folder = scratch();
  cpSync('fixtures/league', folder, { recursive: true });
  if (file) writeFileSync(join(folder, file), readFileSync(join(folder, file), 'utf8').replace(from, to));
  return join(folder, 'league.yaml');
}

// Week 1 from the rules, at 90% of 220.
//   Pin Pals: Ada 160 → 54. Bo 4310 / 27 = 159 → 54, absent at 149. Cy 360 / 3 = 120 → 90. In all 198.
//   Split Ends: 180 → 36, 150 → 63, 141 → 71. In all 170.
//   Gutter Glory: 170 → 45, 133 → 78, the vacancy 120 → 90. In all 213.
//   Lucky Strikes: 194 → 23, 145 → 67, the substitute 150 → 63. In all 153.
//   Spare Parts: 165 → 49, 138 → 73, 175 → 40. In all 162. The bye needs 478 − 30 = 448 a game, and gets 448 435 492.
test('week 1, worked out in full', () => {
  const week = json('standings', LEAGUE, '--week', '1');
  expect(sides(week)).toEqual([
    ['Pin Pals', 173 + 149 + 120 + 198, 155 + 149 + 131 + 198, 181 + 149 + 109 + 198, 1.5],
    ['Split Ends', 190 + 141 + 139 + 170, 168 + 160 + 148 + 170, 177 + 152 + 128 + 170, 2.5],
    ['Gutter Glory', 182 + 140 + 120 + 213, 166 + 118 + 120 + 213, 201 + 137 + 120 + 213, 3],
    ['Lucky Strikes', 205 + 139 + 148 + 153, 187 + 152 + 171 + 153, 176 + 160 + 133 + 153, 1],
    ['Spare Parts', 448 + 162, 435 + 162, 492 + 162, 3],
  ]);
  expect(week.standings.map(({ team, won, lost, pins }) => [team, won, lost, pins])).toEqual([
    ['Gutter Glory', 3, 1, 1943],
    ['Spare Parts', 3, 0, 1861],
    ['Split Ends', 2.5, 1.5, 1913],
    ['Pin Pals', 1.5, 2.5, 1910],
    ['Lucky Strikes', 1, 3, 1930],
  ]);
  expect(week.bowlers.slice(0, 3)).toMatchObject([
    { name: 'Ada Okafor', games: 3, pins: 509, average: 169, nextAverage: 160, nextHandicap: 54 },
    { name: 'Bo Lindqvist', games: 27, pins: 4310, average: 159, nextAverage: 159, nextHandicap: 54 },
    { name: 'Cy Moreau', games: 3, pins: 360, average: 120, nextAverage: 120, nextHandicap: 90 },
  ]);
  expect(week.highs[0].week.map(({ pins }) => pins)).toEqual([205, 201, 190]);
  expect(json('recap', LEAGUE, '--week', '1').matches).toEqual(week.matches);
});

test.each([1, 2, 3])('--week %i gives the same figures whatever was bowled later', (week) => {
  const expected = json('standings', LEAGUE, '--week', String(week));
  expect(json('standings', copyOfLeague('week-04.tsv', /X/g, '?'), '--week', String(week))).toEqual(expected);
  const cutShort = copyOfLeague('league.yaml', new RegExp(`results: week-0[${week + 1}-9].*`, 'g'), '');
  expect(JSON.parse(tenpin(['league', 'standings', cutShort, '-f', 'json']).stdout)).toEqual(expected);
});

test('a correction in week 1 flows into later handicaps, points and standings', () => {
  // Cy's first average falls from 120 to 80, so his handicap in week 2 rises from 90 to 126.
  const corrected = copyOfLeague('week-01.csv', '120,131,109,360', '45,110,85,240');
  const [before, after] = [LEAGUE, corrected].map((file) => json('standings', file, '--week', '2'));
  const [[rivals, pals], [, correctedPals]] = [before, after].map(({ matches }) => matches[2].teams);
  const raised = pals.games.map((pins) => pins + 36);
  const wins = [
    ...raised.map((pins, game) => pins - rivals.games[game]),
    pals.series + 108 - rivals.series,
  ].filter((lead) => lead > 0).length;
  expect(correctedPals).toMatchObject({ team: 'Pin Pals', games: raised, points: wins });
  expect(wins).toBeGreaterThan(pals.points);
  // In week 1 the team now wins games 2 and 3 alone.
  expect(after.standings.find(({ team }) => team === 'Pin Pals').won).toBe(2 + wins);
});

test.each(['recap', 'standings'])('the %s comes in every format', async (sheet) => {
  const write = (format) =>
    tenpin(['league', sheet, LEAGUE, '--week', '1', '-f', format], { encoding: 'buffer', input: undefined })
      .stdout;
  const texts = [
    ...['table', 'html', 'csv'].map(write).map(String),
    (await pdfPages(write('pdf'))).join(),
    JSON.stringify(await readWorkbook(write('xlsx'))),
  ];
  for (const text of texts)
    expect(text).toMatch(
      sheet === 'recap' ? /Bo Lindqvist[^]*a149[^]*1910[^]*v120/ : /Split Ends[^]*(2½|2\.5)[^]*1913/,
    );
  const html = texts[1];
  const pdf = texts[3];
  expect([html, pdf].map((text) => text.includes('Captain, Pin Pals'))).toEqual(
    Array(2).fill(sheet === 'recap'),
  );
  expect(Math.max(...texts[0].split('\n').map((line) => line.length))).toBeLessThanOrEqual(80);
});

test('a recap has a page a match, then the frames; for a week to come, only the names and figures', async () => {
  const pages = (week) =>
    pdfPages(
      tenpin(['league', 'recap', LEAGUE, '--week', week, '-f', 'pdf'], {
        encoding: 'buffer',
        input: undefined,
      }).stdout,
    );
  expect((await pages('4')).slice(0, 4).map((page) => /Lanes \d-\d|Frames/.exec(page)[0])).toEqual([
    'Lanes 1-2',
    'Lanes 3-4',
    'Lanes 5-6',
    'Frames',
  ]);
  const { nextAverage, nextHandicap } = json('standings', LEAGUE).bowlers[0];
  expect((await pages('5'))[1]).toContain(
    `Ada Okafor ${nextAverage} ${nextHandicap} ${nextAverage - 10}\nBo`,
  );
});

test('the frames of a bowler who missed game 1 are games 2 and 3', () => {
  const file = copyOfLeague('league.yaml', 'week-04.tsv', '[week-04.tsv, missed.csv]');
  const night = join(file, '..', 'week-04.tsv');
  writeFileSync(night, readFileSync(night, 'utf8').replace(/^Ada.*\n/, ''));
  writeFileSync(join(file, '..', 'missed.csv'), 'Player,Game 1\nAda Okafor,A\n');
  const { stdout } = tenpin(['league', 'recap', file, '-f', 'csv']);
  expect(stdout.match(/(?<=^Ada Okafor \(Pin Pals\),)\d/gm)).toEqual(['2', '3']);
});

test.each([['4'], ['7'], ['3', 'No', '300', 'A: #1, [x]']])(
  'init with %s teams is accepted as it stands, and overwrites nothing',
  (teams, ...names) => {
    const folder = join(scratch(), 'new');
    const init = () => tenpin(['league', 'init', folder, ...names, '--teams', teams, '--weeks', '9']).status;
    const file = join(folder, 'league.yaml');
    expect(init()).toBe(0);
    const { standings } = json('standings', file);
    expect(standings).toHaveLength(Number(teams));
    expect(standings.map(({ team }) => team)).toEqual(expect.arrayContaining(names));
    expect(json('recap', file, '--week', '9').matches).toHaveLength(Math.ceil(teams / 2));
    writeFileSync(file, 'mine');
    expect(init()).toBe(2);
    expect(readFileSync(file, 'utf8')).toBe('mine');
    expect(readdirSync(folder)).toEqual(['league.yaml', 'weeks']);
  },
);

test.each([
  ['results: week-02.csv', 'results: week-01.csv', [], 1, 'already the results of week 1'],
  ['results: week-02.csv', 'results: week-2.csv', [], 2, 'league.yaml:48): no such file'],
  ['results: week-02.csv', '', ['--strict'], 1, 'week 2 has no results'],
  ['', '', ['--week', '5'], 2, 'week 5 has no results yet'],
  ['', '', ['--week', '6'], 2, 'there is no week 6'],
])('with %j as %j and %j, no sheet is printed', (from, to, args, status, message) => {
  expect(tenpin(['league', 'standings', copyOfLeague('league.yaml', from, to), ...args])).toEqual({
    status,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

test('does not write over a result file, even of a later week', () => {
  const file = copyOfLeague();
  const results = join(file, '..', 'week-03.csv');
  expect(tenpin(['league', 'recap', file, '--week', '1', '-o', results]).status).toBe(2);
  expect(readFileSync(results)).toEqual(readFileSync('fixtures/league/week-03.csv'));
});

test('init dates the weeks seven days apart', () => {
  const folder = join(scratch(), 'new');
  tenpin(['league', 'init', folder, '--teams', '2', '--weeks', '3', '--start', '2026-12-24']);
  expect(json('recap', join(folder, 'league.yaml'), '--week', '3').date).toBe('2027-01-07');
});

test("--scoring overrides the league file's system", () => {
  // Cy's 8/ 9 71 9 9 6/ 72 X 8- 7/9 is a game only where a nine is a strike.
  const args = ['league', 'standings', 'fixtures/release-1/rulings/league.yaml', '--scoring', 'traditional'];
  expect(tenpin(args)).toMatchObject({ status: 1, stderr: expect.stringContaining('1.tsv:2: error') });
});

test('init takes a roster, holidays, lanes, halves and position rounds', () => {
  const cwd = scratch({ 'roster.csv': 'Team,Player\nOwls,Al\nOwls,Bo\nOwls,Cy\n2,Di\n2,Ed\n2,Fay\n' });
  const options =
    '--roster roster.csv --weeks 4 --start 2026-12-17 --skip 2026-12-24 2026-12-31 --first-lane 9 --position 2 --position 4 --halves';
  expect(tenpin(['league', 'init', ...options.split(' '), 'new'], { cwd }).status).toBe(0);
  expect(parse(readFileSync(join(cwd, 'new/league.yaml'), 'utf8'))).toMatchObject({
    lineup: 3,
    legalLineup: 2,
    roster: '../roster.csv',
    start: '2026-12-17',
    skip: ['2026-12-24', '2026-12-31'],
    segments: [{ from: 1 }, { from: 3 }],
    weeks: [{ matches: [{ lanes: '9-10' }] }, { position: true }, { matches: [{}] }, { position: true }],
  });
  expect(tenpin(['league', 'check', 'new/league.yaml'], { cwd })).toEqual({
    status: 0,
    stdout: '',
    stderr: '',
  });
  expect(
    tenpin(['league', 'init', 'other', ...options.replace('12-24', '12-25').split(' ')], { cwd }).status,
  ).toBe(2);
});

test('check reports the slips of every week at once', () => {
  const file = copyOfLeague('week-01.csv', 'Ada Okafor', 'Ada Okafr');
  cpSync(join(file, '../week-02.csv'), join(file, '../week-03.csv'));
  const { status, stdout } = tenpin(['league', 'check', file, '-f', 'json']);
  expect(status).toBe(1);
  expect(JSON.parse(stdout).problems.map(({ code }) => code)).toEqual(['unknown-bowler', 'repeated-results']);
});

test('a results folder that is misspelt gets a warning', () => {
  const cwd = scratch();
  cpSync('fixtures/season', cwd, { recursive: true });
  writeFileSync(
    join(cwd, 'league.yaml'),
    readFileSync(join(cwd, 'league.yaml'), 'utf8').replace('results: weeks', 'results: week'),
  );
  expect(tenpin(['league', 'check', 'league.yaml'], { cwd }).stderr).toContain('Did you mean weeks?');
});

test("a bowler's first name alone gets the whole name offered", () => {
  expect(tenpin(['league', 'bowler', LEAGUE, 'ada'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Did you mean Ada Okafor?'),
  });
});
