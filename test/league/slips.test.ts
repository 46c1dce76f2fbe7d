// Slips that a season really has. Each gets one message, whose remedy is then followed.
import { Problems } from '../../src/problems.js';
import { loadHistory } from '../../src/league/load.js';
import { randomNumbers } from '../../src/scoring/random.js';
import {
  bowler,
  caseWith,
  leagueOf,
  load,
  report,
  standings,
  team,
  teamOfOne,
  totals,
  week,
} from '../support/league.js';

const messagesOf = async (league, files) =>
  (await load(league, files)).problems.map(({ line, message, hint }) => `${line}: ${message}\n${hint}`);
const one = (words) => [expect.stringMatching(words)];
const WEEK = 'weeks/week-01.csv';
const [LEAGUE] = caseWith('low-game-under-a-series');
const ROWS = ['Ada,150,160,171', 'Bo,140,145,139', 'Cy,120,130,135', 'Di,180,160,190'];
const FILES = { [WEEK]: totals(...ROWS) };
const withTeams = (...rows) => `Team,${totals(...rows)}`;
const BLUES = ROWS.slice(2).map((row) => `Blues,${row}`);

describe('a remedy ends the message', () => {
  const confirm = (facts) => ['league.yaml', '{ matches', `{ confirmed: ${facts}, matches`];
  const columns = (heading) => ['league.yaml', 'lineup:', `columns: { ${heading}: ignore }\nlineup:`];

  test.each([
    ['low-game-under-a-series', /has a game of 17/, confirm('true')],
    [
      'low-game-under-a-series',
      /"confirmed: \[Ada bowled 17 in game 3\]" to week 1/,
      confirm('[Ada bowled 17 in game 3]'),
    ],
    ['absent-score-typed-as-games', /put A in place/, [WEEK, '130,130,130', 'A,A,A']],
    [
      'absent-score-typed-as-games',
      /confirmed: \[Bo bowled 130 in each game\]/,
      confirm('[Bo bowled 130 in each game]'),
    ],
    ['substitute-in-another-column', /empty the cell/, [WEEK, 'Sue', '']],
    ['substitute-in-another-column', /columns: { Sub: ignore }/, columns('Sub')],
    [
      'entering-average-a-digit-short',
      /^7: Ada has an entering average of 16, but averaged 160/,
      ['league.yaml', ': 16 ', ': 160 '],
    ],
    ['entering-average-a-digit-short', /confirmed: \[Ada entered on 16\]/, confirm('[Ada entered on 16]')],
    ['penalty-meant-as-a-share', /"absentPenalty: 10%"/, ['league.yaml', ': 90%', ': 10%']],
    ['penalty-meant-as-a-share', /"90% off"/, ['league.yaml', ': 90%', ': 90% off']],
    [
      'roster-of-handicaps',
      /headed Average/,
      ['roster.csv', /Hdcp|(?<=,)(?=\d)/g, (found) => (found ? 'Average' : '1')],
    ],
    ['roster-of-handicaps', /columns: { Hdcp: ignore }/, columns('Hdcp')],
  ])('of %s: %s', async (name, words, [file, from, to]) => {
    const [league, files] = caseWith(name);
    expect(await messagesOf(league, files)).toEqual(one(words));
    const mended = { ...files, [file]: files[file].replace(from, to) };
    expect(await messagesOf(mended['league.yaml'], mended)).toEqual([]);
  });
});

describe('a score that is confirmed', () => {
  const league = LEAGUE.replace('{ matches', '{ confirmed: [Ada bowled 17 in game 3], matches');
  const withRows = (...rows) => ({ [WEEK]: totals(...rows, ...ROWS.slice(rows.length)) });

  test.each([
    [['Ada,150,160,17', 'Bo,14,145,139'], /Bo has a game of 14[^]*add Bo bowled 14 in game 1 to the list/],
    [['Ada,15,160,17'], /Ada has a game of 15/],
    [['Ada,150,160,16'], /Ada has a game of 16/],
    [['Ada,150,17,171'], /Ada has a game of 17/],
  ])('vouches for no other, as in %j', async (rows, words) => {
    expect(await messagesOf(league, withRows(...rows))).toEqual(one(words));
  });

  test('stays so when its bowler is renamed', async () => {
    const renamed = league.replace('name: Ada', 'name: Ada Berg, formerly: Ada');
    expect(await messagesOf(renamed, withRows('Ada,150,160,17'))).toEqual([]);
  });
});

test('scores in the row of one who has just left are doubted while the newcomer has none', async () => {
  const reds = team('Reds', [bowler('Ann', 150, { left: 1 }), bowler('Amy', 150, { joined: 2 })]);
  const league = leagueOf([reds, teamOfOne('Bo')], [week([1, 2])], { lineup: 1, firstWeek: 2 });
  const withName = (name) => ({
    'weeks/week-02.csv': withTeams(`Reds,${name},150,160,171`, 'Bos,Bo,140,145,139'),
  });
  expect(await messagesOf(league, withName('Ann'))).toEqual(one(/Ann left Reds after week 1.*Amy has none/));
  expect(await messagesOf(league, withName('Amy'))).toEqual([]);
});

test('"90% off" leaves a tenth of the average', async () => {
  const { data } = await report('recap', ...caseWith('penalty-meant-as-a-share', ': 90%', ': 90% off'));
  expect(data.matches[0].teams[0].bowlers[1].games[0]).toEqual({ pins: 14, kind: 'absent' });
});

test.each([
  [60, [150, 160, 171], 1],
  [260, [150, 160, 150], 1],
  [25, [70, 55, 81], 0],
  [120, [190, 185, 201], 0],
  [1, [70, 65, 81], 0],
])('an entering average of %i and games of %j get %i warnings', async (average, games, warnings) => {
  const files = { [WEEK]: totals(`Ada,${games}`, ...ROWS.slice(1)) };
  expect(await messagesOf(LEAGUE.replace('average: 160', `average: ${average}`), files)).toHaveLength(
    warnings,
  );
});

test.each([
  ['Remarks', 'Bo', 'sub: SUE', 1],
  ['Opponent', 'Bo', 'Cy', 0],
  ['Remarks', 'Bo', 'paid in full', 0],
  ['Sub for', 'Sue', 'Bo', 0],
])('under %s beside %s, %j gets %i warnings', async (heading, name, cell, warnings) => {
  const rows = [`Reds,${ROWS[0]},`, `Reds,${name},140,145,139,${cell}`, ...BLUES];
  expect(
    await messagesOf(LEAGUE, { [WEEK]: withTeams(...rows).replace('\n', `,${heading}\n`) }),
  ).toHaveLength(warnings);
});

test("a week's file may have its teams in blocks", async () => {
  const blocks = totals(
    'Lanes 1-2',
    'Reds',
    ROWS[0],
    'Bo,,,',
    'Sue,100,101,102',
    '',
    'Blues',
    ...ROWS.slice(2),
  );
  expect(await messagesOf(LEAGUE, { [WEEK]: blocks })).toEqual([]);
  const { standings: table } = await standings(LEAGUE, { [WEEK]: blocks });
  expect(table.find(({ team }) => team === 'Reds').scratchPins).toBe(481 + 303);
});

describe('in a lineup', () => {
  test('an absence that is in two files counts once', async () => {
    const files = {
      [WEEK]: totals('Ada,,,', 'Bo,A,A,A'),
      'weeks/week-01-phone.csv': totals(ROWS[0], 'Bo,a130,a130,a130', ...ROWS.slice(2)),
    };
    expect(await messagesOf(LEAGUE, files)).toEqual([]);
    const { standings: table } = await standings(LEAGUE, files);
    expect(table.find(({ team }) => team === 'Reds').scratchPins).toBe(481 + 390);
    expect(await messagesOf(LEAGUE, { ...files, [WEEK]: totals('Bo,a120,a120,a120') })).toEqual(
      one(/other absent scores/),
    );
  });

  test.each([
    ['a misspelt team', ['Red,Sue,99,98,97', ...BLUES], /stands under "Red".*\nDid you mean Reds\?/],
    [
      'a regular under the wrong team',
      [`Reds,${ROWS[1]}`, `Reds,${ROWS[2]}`, BLUES[1]],
      /Cy is a bowler too many.*\nWrite Blues/,
    ],
    [
      'a name under both teams',
      [`Reds,${ROWS[1]}`, 'Reds,Cy,99,98,97', ...BLUES],
      /3 bowlers for a lineup of 2/,
    ],
  ])('%s is one mistake', async (_, rows, words) => {
    expect(await messagesOf(LEAGUE, { [WEEK]: withTeams(`Reds,${ROWS[0]}`, ...rows) })).toEqual(one(words));
  });

  test('a bowler in two matches of a night is doubted, until that is confirmed', async () => {
    const teams = ['Al', 'Bo', 'Cy', 'Di'].map((name) => team(`${name}s`, [bowler(name, 150)]));
    const files = {
      [WEEK]: withTeams(
        'Als,Al,150,151,152',
        'Bos,Bo,141,142,143',
        'Cys,Al,130,131,132',
        'Dis,Di,160,161,162',
      ),
    };
    const matches = week([1, 2], [3, 4]);
    expect(await messagesOf(leagueOf(teams, [matches]), files)).toEqual(one(/Al bowls for both Als and Cys/));
    expect(await messagesOf(leagueOf(teams, [{ ...matches, confirmed: true }]), files)).toEqual([]);
  });
});

test('a team that is renamed in one of its rows is told to finish that', async () => {
  const [league] = caseWith('roster-of-handicaps');
  const roster = 'Team,Player,Team formerly\nRubies,Ada,Reds\nReds,Bo,\nBlues,Cy,\nBlues,Di,\n';
  const messagesWith = (text) => messagesOf(league, { ...FILES, 'roster.csv': text });
  expect(await messagesWith(roster)).toEqual(one(/write Rubies in place of Reds .* from line 3 on/));
  expect(await messagesWith(roster.replace('Reds,Bo', 'Rubies,Bo'))).toEqual([]);
});

test.each([
  ['2026-09-09', 1],
  ['2026-09-10', 0],
])(
  'a match that was bowled on %s, in a season from 10 September, gets %i warnings',
  async (date, warnings) => {
    const league = `start: 2026-09-10\n${LEAGUE.replace('Blues] }', `Blues], bowled: ${date} }`)}`;
    expect(await messagesOf(league, FILES)).toHaveLength(warnings);
  },
);

describe('a spreadsheet beside the file that is read', () => {
  async function messagesWith(league, times) {
    const all = {
      'league.yaml': league,
      'weeks/week-01.ods': 'PK',
      'own.ods': 'PK',
      'own.csv': FILES[WEEK],
      ...FILES,
    };
    if (league.includes('own.csv')) for (const path of [WEEK, 'weeks/week-01.ods']) delete all[path];
    const files = {
      read: (path) => all[path],
      list: (folder) =>
        Object.keys(all).flatMap((path) =>
          path.startsWith('weeks/') === (folder === 'weeks') ? path.split('/').at(-1) : [],
        ),
      identityOf: (path) => path,
      savedAt: (path) => times[path] ?? 0,
    };
    const problems = new Problems();
    await loadHistory('league.yaml', { files }, problems);
    return problems.shown().map(({ message }) => message);
  }

  test('gets a warning while it is the newer', async () => {
    expect(await messagesWith(LEAGUE, { 'weeks/week-01.ods': 60_000 })).toEqual(
      one(/week-01.ods is newer than weeks\/week-01.csv/),
    );
    expect(await messagesWith(LEAGUE, { 'weeks/week-01.ods': 60_000, [WEEK]: 59_000 })).toEqual([]);
  });

  test('gets one where the week names its own file too', async () => {
    const league = LEAGUE.replace('{ matches', '{ results: own.csv, matches');
    expect(await messagesWith(league, { 'own.ods': 60_000 })).toEqual(one(/own.ods is newer than own.csv/));
  });
});

describe('in YAML', () => {
  const DATED = `start: 2026-09-10\nskip: [2026-12-24] # no bowling\n${LEAGUE}`;

  test('a second skip is joined to the first', async () => {
    const league = DATED.replace('skip:', 'skip: [2026-09-17]\nskip:');
    expect(await messagesOf(league, FILES)).toEqual(
      one(/on line 2, write: skip: \[2026-09-17, 2026-12-24\]$/),
    );
  });

  test.each([
    ['[2026-12-24]', '2026-11-26, 2026-12-03', 'skip: [2026-11-26, 2026-12-03]'],
    ['[2026-12-24]', '[2026-11-26 2026-12-03]', 'skip: [2026-11-26, 2026-12-03]'],
    ['[2026-12-24]', '[2026-11-26, 2026-12-03', 'skip: [2026-11-26, 2026-12-03]'],
    ['[Reds, Blues] }', '[Reds, Blues] postponed: true }', '[{ teams: [Reds, Blues], postponed: true }] }'],
    ['[Reds, Blues] }', '[Reds, Blues, postponed: true }', '[{ teams: [Reds, Blues], postponed: true }] }'],
    ['[Reds, Blues] }', 'Reds, Blues] }', '[{ teams: [Reds, Blues] }] }'],
    ['[Reds, Blues] }', '[Reds Blues] }', 'as in: [Reds, Blues]'],
    ['220, percent', '220 percent', 'handicap: { basis: 220, percent: 90 }'],
    ['percent: 90 }', 'percent: 90', 'handicap: { basis: 220, percent: 90 }'],
    ['160 }, {', '160 } {', 'average: 160 }, { name: Bo, average: 140 }] }'],
    [
      '- { matches: [{ teams: [Reds, Blues] }] }',
      '- matches:\n      - teams: [Reds, Blues] postponed: true',
      '- teams: [Reds, Blues]\n        postponed: true',
    ],
  ])('%j typed as %j is shown as it should be', async (from, to, shown) => {
    const league = DATED.replace(from, to);
    const line = league.slice(0, league.indexOf(to) + to.length).split('\n').length;
    const [message, ...others] = await messagesOf(league, FILES);
    expect({ line: parseInt(message), end: message.slice(-shown.length), others }).toEqual({
      line,
      end: shown,
      others: [],
    });
  });

  test('a season may repeat its matches by aliases', async () => {
    const league = LEAGUE.replace(
      '- { matches: [{ teams: [Reds, Blues] }] }',
      '- { matches: [&m { teams: [Reds, Blues] }] }\n  - &w { matches: [*m] }',
    );
    expect(await messagesOf(league + '  - *w\n'.repeat(500), FILES)).toEqual([]);
  });

  const nested = Array.from(
    { length: 9 },
    (_, at) => `k${at + 1}: &k${at + 1} [${Array(9).fill(`*k${at}`)}]`,
  );

  test.each([
    ['aliases that multiply', ['k0: &k0 [x]', ...nested].join('\n'), /^7: the aliases .* repeat too much/],
    ['an alias within itself', 'k: &k [*k]', /^1: "\*k" is an alias of nothing/],
    ['an alias as a key', 'heading: &k lineup\n*k : 3', /^2: a key cannot be/],
    ['a list as a key', '[a]: 1\n[b]: 2', /^1: a key cannot be/],
  ])('%s are refused at their line', async (_, lines, words) => {
    expect(await messagesOf(`${lines}\n${LEAGUE}`, FILES)).toEqual(one(words));
  });
});

describe("the teams' numbers", () => {
  const ROSTER = 'Team no,Team,Player\n7,Reds,Ada\n2,Blues,Cy\n';
  const numbersIn = async (keys, roster = ROSTER) => {
    const { history, problems } = await load(leagueOf(undefined, [], { lineup: 1, roster: 'r', ...keys }), {
      r: roster,
    });
    return problems[0]?.message ?? history.league.teams.map(({ number, name }) => `${number} ${name}`);
  };

  test('are their places in a league that states none', async () => {
    expect(await numbersIn({})).toEqual(['1 Reds', '2 Blues']);
  });

  test('are those that it states, and a team that joins has its own or the lowest that is free', async () => {
    const roster = `${ROSTER},Owls,Ed\n9,Cats,Flo\n`;
    expect(await numbersIn({ numbers: { Reds: 7, Blues: 2 } }, roster)).toEqual([
      '1 Owls',
      '2 Blues',
      '7 Reds',
      '9 Cats',
    ]);
  });

  test.each([
    [{ Reds: 7, Blues: 7 }, 'both have the number 7'],
    [{ Reds: 3, Blues: 2 }, 'Reds has the number 3 here, but 7'],
    [{ Red: 7 }, 'no team is called "Red"'],
  ])('cannot be %j', async (numbers, words) => expect(await numbersIn({ numbers })).toContain(words));
});

test('seasons of ordinary weeks get no warning', async () => {
  const SEASONS = Number(process.env.SEASONS ?? 5);
  const random = randomNumbers(33);
  const bell = () => Array.from({ length: 12 }, random).reduce((a, b) => a + b) - 6;
  const warnings = [];
  for (let season = 0; season < SEASONS; season++) {
    const isOfChildren = season % 5 === 0;
    const [lowest, span] = isOfChildren ? [25, 60] : [100, 110];
    const teams = [...'ABCDEFGH'].map((name) =>
      team(
        name,
        [...'wxyz'].map((place) => bowler(`${name}${place}`, lowest + Math.floor(random() * span))),
      ),
    );
    // A bowler's games spread by about a sixth of their average, and more among children.
    const gameOf = (average) => Math.min(300, Math.max(12, Math.round(average + bell() * (6 + average / 8))));
    const night = () =>
      teams.flatMap(({ bowlers }) =>
        bowlers.map(({ name, average }) => [name, ...[average, average, average].map(gameOf)]),
      );
    const weeks = Array.from({ length: 20 }, () => week([1, 2], [3, 4], [5, 6], [7, 8]));
    const files = Object.fromEntries(weeks.map((_, at) => [`weeks/week-${at + 1}.csv`, totals(...night())]));
    warnings.push(
      ...(await messagesOf(leagueOf(teams, weeks, { handicap: { basis: 220, percent: 90 } }), files)),
    );
  }
  // A game that is far below the average has always had one.
  expect(warnings.filter((message) => !/has a game of/.test(message))).toEqual([]);
});
