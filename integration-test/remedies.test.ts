// Each remedy is followed as it is printed, in the place where it is shown.
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromResultFile } from '../src/scorecard/open.js';
import { ballLines, scoresOf } from '../test/support/files.js';
import { scratch, shell } from './command.js';

const fixture = (name) => readFileSync(`fixtures/files/${name}`);
const NINES = ballLines('Al', Array(12).fill(9));
const LATIN = Buffer.from('Player,Game 1\nZoé,150\n', 'latin1');

/** What follows `after` on the message's line that holds `when`, with the words in capitals filled in. */
function remedyIn(message, when, after, words = {}) {
  const line = message.split('\n').find((each) => each.includes(when) && each.includes(after));
  expect({ message, line }).toEqual({ message, line: expect.any(String) });
  return line
    .slice(line.lastIndexOf(after) + after.length)
    .replace(/[A-Z-]{4,}/g, (word) => words[word] ?? word);
}

test.each([
  [fixture('no-name-column.csv'), [["one bowler's", { NAME: 'Al' }]], ['Al', 141, 158, 133, 120, 149, 171]],
  [
    fixture('swedish-headings.csv'),
    [
      ['column of names', { HEADING: 'Namn' }],
      ['each row is one game', { HEADING: 'Serie' }],
    ],
    ['Örjan', 141, 158],
  ],
  [
    'Player,Eins,Zwei\nAl,150,160\n',
    [['each game has a column', { FIRST: 'Eins', SECOND: 'Zwei' }]],
    ['Al', 150, 160],
  ],
  ['Player,Pins\nAl,150\n', [["a game's score"]], ['Al', 150]],
  ['Player,Game 1,Pot $\nAl,150,160\n', [['Game 2']], ['Al', 150, 160]],
  ['Player,Game 1,"Al\'s `b`"\nAl,150,160\n', [['ignore']], ['Al', 150]],
  ['Player,Game 1,Game 1\nAl,150,160\n', [['leave out the first']], ['Al', 160]],
  ['Player,Present,Game 1\nAl,no,150\n', [['If they were bowled']], ['Al', 150]],
  ["Player,Game 1,Game 2\nAl O'Hara,150,0\nBo,160,0\n", [['If it was,']], ["Al O'Hara", 150, 0]],
  ['Player,Hdcp,Game 1\nAl,48.6,150\n', [['drop the fractions']], ['Al', 150]],
  ['Player,Game 1,Total\nAl,150,190\n', [['no such sum']], ['Al', 150]],
  [
    fixture('two-sheets-of-results.xlsx'),
    [['Week 2']],
    [expect.any(String), 201, expect.any(Number), expect.any(Number)],
  ],
  ['Al\t7\nAl\t2\n', [['in progress']], ['Al', 9]],
  [NINES, [['legal as no-tap']], ['Al', 300]],
  [LATIN, [['windows-1252']], ['Zoé', 150]],
])('the command takes file %# with the flags that it advises', (content, steps, scores) => {
  const cwd = scratch({ night: content });
  const run = (flags) => shell(`tenpin night -f json ${flags}`, cwd);
  const flags = steps.reduce(
    (given, [when, words]) => `${given} ${remedyIn(run(given).stderr, when, 'add ', words)}`,
    '',
  );
  const { stdout, stderr } = run(flags);
  expect(stderr).toBe('');
  expect(scoresOf(JSON.parse(stdout))[0]).toEqual(scores);
});

const LEAGUE = `name: Test
games: 1
lineup: 1
teams: [{ name: Reds, bowlers: [Al] }, { name: Blues, bowlers: [Bo] }]
weeks: [{ results: night.csv, matches: [{ teams: [Reds, Blues] }] }]
`;

test.each([
  ['Namn,Game 1\nAl,150\nBo,140\n', 'the names are under', { HEADING: 'Namn' }, 150],
  ['Player,Game 1,Pot $\nAl,150,160\nBo,140,160\n', 'ignore', {}, 150],
  ['Player,Game 1,"a: {b}, #c"\nAl,150,160\nBo,140,160\n', 'ignore', {}, 150],
  [NINES + ballLines('Bo', Array(20).fill(1)), 'legal as no-tap', {}, 300],
])('a league takes file %# with the line that it advises', (content, when, words, pins) => {
  const cwd = scratch({ 'league.yaml': LEAGUE, 'night.csv': content });
  const run = () => shell('tenpin league standings league.yaml -f json', cwd);
  writeFileSync(join(cwd, 'league.yaml'), LEAGUE + remedyIn(run().stderr, when, 'league file: ', words));
  const { stdout, stderr } = run();
  expect(stderr).toBe('');
  expect(JSON.parse(stdout).standings[0]).toMatchObject({ team: 'Reds', pins });
});

describe('init', () => {
  const init = (cwd, flags = '') =>
    shell(`tenpin league init new --roster roster.csv --weeks 2 ${flags}`, cwd);
  const schedule = (cwd) => shell('tenpin league schedule new/league.yaml', cwd);

  test('takes a roster with the flags that it advises, and so does the league', () => {
    const cwd = scratch({ 'roster.csv': 'Lag,Namn\nReds,Al\nBlues,Bo\n' });
    const words = { 'TEAM-HEADING': 'Lag', 'PLAYER-HEADING': 'Namn' };
    expect(init(cwd, remedyIn(init(cwd).stderr, 'To keep the headings', 'add ', words))).toMatchObject({
      status: 0,
      stderr: '',
    });
    expect(schedule(cwd)).toMatchObject({ status: 0, stderr: '' });
  });

  test('advises a line for the league file where it has written one', () => {
    const cwd = scratch({ 'roster.csv': 'Team,Player,Snitt\nReds,Al,150\nBlues,Bo,160\n' });
    const line = remedyIn(init(cwd).stderr, 'If not', 'league file: ');
    appendFileSync(join(cwd, 'new/league.yaml'), line);
    expect(schedule(cwd)).toMatchObject({ status: 0, stderr: '' });
  });
});

describe('the scorecard', () => {
  const open = (content) => fromResultFile({ name: 'night', content }, 'traditional');

  test('takes a file with the line that it advises', async () => {
    const [line] = /(?<=")# scoring.*(?=")/.exec((await open(NINES)).messages);
    expect(await open(`${line}\n${NINES}`)).toMatchObject({ messages: '', night: { scoring: 'no-tap' } });
  });

  test.each([LATIN, 'Namn,Marks\nAl,X X\n', 'Al\t7\nAl\t2\nAl\t2\nBo\t11\n'])(
    'advises no flag for file %#',
    async (content) => {
      expect((await open(content)).messages).toMatch(/^night.* error: (?![^]*--)/);
    },
  );
});

test.each([
  ['Al,150\n', '--column "column 1=Player" --column "column 2=Score"'],
  ['Al,150\n', '--header-row 0 --column "column 1=Player" --column "column 2=Score"'],
  ['Player,Score\nBo,1\nCy,2\nDi,3\nAl,150\nEd,4\n', '--leave-out 2-4 6-999'],
  ['Wer;Score,Ort\nAl;150\n', '--separator semicolon --column Wer=Player --column "column 2=Score"'],
  ['Player,Avg,Score\nAl,140,150\n', '--handicap 87.5% --basis 220'],
])('the command reads %j with %s', (content, flags) => {
  const { stdout, stderr } = shell(`tenpin night -f json ${flags}`, scratch({ night: content }));
  expect([stderr, scoresOf(JSON.parse(stdout))]).toEqual(['', [['Al', 150]]]);
});

test('a range of lines that runs backwards is refused', () => {
  const { status, stderr } = shell('tenpin night --leave-out 4-2', scratch({ night: NINES }));
  expect([status, stderr]).toEqual([2, expect.stringContaining('4-2 ends before it begins')]);
});
