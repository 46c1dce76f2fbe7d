// What was published stays, unless the secretary takes it back.
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratch, tenpin } from './command.js';

const LEAGUE = `name: Duo
start: 2026-09-10
lineup: 1
games: 1
handicap: { basis: 220, percent: 90 }
results: weeks
teams:
  - { name: Reds, bowlers: [{ name: Ada, average: 150 }] }
  - { name: Blues, bowlers: [{ name: Cy, average: 200 }] }
weeks:
  - { matches: [{ teams: [Reds, Blues] }] }
  - { matches: [{ teams: [Blues, Reds], postponed: true }] }
  - { results: third.csv, matches: [{ teams: [Reds, Blues] }] }
  - { matches: [{ teams: [Reds, Blues] }] }
`;
const night = (ada, cy) => `Player,Game 1\nAda,${ada}\nCy,${cy}\n`;

let published;
beforeAll(() => {
  published = scratch({
    'league.yaml': LEAGUE,
    'weeks/week-01.csv': night(170, 190),
    'third.csv': night(140, 210),
  });
  expect(folderOf(published).publish()).toMatchObject({ status: 0, stderr: '' });
});

function folderOf(cwd) {
  const at = (path) => join(cwd, path);
  const paths = () => readdirSync(cwd, { recursive: true }).filter((path) => statSync(at(path)).isFile());
  return {
    publish: (flags = '') => tenpin(`league publish league.yaml -o site ${flags}`.trim().split(' '), { cwd }),
    run: (line) => tenpin(line.split(' '), { cwd }),
    bytes: () => Object.fromEntries(paths().map((path) => [path, readFileSync(at(path), 'base64')])),
    write: (path, text) => writeFileSync(at(path), text),
    edit: (path, from, to) => writeFileSync(at(path), readFileSync(at(path), 'utf8').replace(from, to)),
    move: (from, to) => renameSync(at(from), at(to)),
    remove: (path) => rmSync(at(path), { recursive: true }),
  };
}

function copyOf(source = published) {
  const cwd = scratch();
  cpSync(source, cwd, { recursive: true });
  return folderOf(cwd);
}

/** Gives the message, once it is seen that no file was touched. */
function refusalOf(folder) {
  const before = folder.bytes();
  const { status, stderr } = folder.publish();
  expect(status).toBe(1);
  expect(folder.bytes()).toEqual(before);
  return stderr;
}

const renameAll = (folder) => {
  for (const path of ['league.yaml', 'weeks/week-01.csv', 'third.csv'])
    folder.edit(path, /Reds|Blues|Ada|Cy/g, 'New $&');
};

test.each([
  [
    'its folder is gone',
    (folder) => folder.move('weeks', 'old'),
    /week 1 was published[^]*weeks\/week-01\*/,
    /--take-back 1/,
  ],
  [
    'its file is gone',
    (folder) => folder.remove('third.csv'),
    /week 3 was published[^]*third.csv/,
    /--take-back 3/,
  ],
  [
    'its file was emptied',
    (folder) => folder.write('third.csv', ''),
    /week 3 was published/,
    /--take-back 3/,
  ],
  [
    'a new season has begun',
    (folder) => [
      folder.remove('weeks'),
      folder.remove('third.csv'),
      folder.edit('league.yaml', 'results: third.csv, ', ''),
    ],
    /weeks 1 and 3 were published[^]*--take-back 1 3/,
    /--afresh/,
  ],
  ['the league is another', renameAll, /another league, "Duo"/, /--afresh/],
])('publish refuses when %s, and its remedy works', (_, change, words, remedy) => {
  const folder = copyOf();
  change(folder);
  const message = refusalOf(folder);
  expect(message).toMatch(words);
  expect(folder.publish(remedy.exec(message)[0]).status).toBe(0);
});

test('a league is the same under another name, and with its teams renamed by "formerly"', () => {
  const folder = copyOf();
  folder.edit('league.yaml', /name: (Duo)/, 'name: New $1');
  folder.edit('league.yaml', /name: (Reds|Blues)/g, 'name: New $1, formerly: $1');
  expect(folder.publish('--strict')).toMatchObject({
    status: 0,
    stdout: expect.not.stringContaining('changed'),
  });
});

test('a week that still has scores is not taken back', () => {
  expect(copyOf().publish('--take-back 1').stderr).toContain('week 1 is not taken back');
});

test('a make-up is asked for its date', () => {
  const folder = copyOf();
  folder.edit('league.yaml', ', postponed: true', ', note: Made up');
  folder.write('weeks/week-02.csv', night(155, 180));
  expect(refusalOf(folder)).toMatch(
    /:12: error: week 2: Blues v Reds was published as postponed[^]*"bowled: DATE"/,
  );
  folder.edit('league.yaml', 'note: Made up', 'bowled: 2026-09-26');
  expect(folder.publish('--strict').status).toBe(0);
});

// 90% of 70 is 63, and of 65 it is 58. Ada's 170 and 140 then count 233 and 203, or 228 and 198.
test.each([
  [
    ['league.yaml', 'average: 150', 'average: 155'],
    [
      "Ada's entering average: 150 is now 155",
      'Handicaps in weeks 1 and 3: Ada (63 is now 58)',
      'Team pins in weeks 1 and 3: Reds (233 is now 228)',
    ],
  ],
  [
    ['weeks/week-01.csv', '170', '171'],
    ['Week 1, Ada: 170 is now 171', 'Team pins in week 1: Reds (233 is now 234)'],
  ],
  [
    ['league.yaml', 'lineup', 'skip: [2026-09-24]\nlineup'],
    [
      'The date of weeks 3 and 4: week 3\'s 2026-09-24 is now 2026-10-01, since it was added to "skip", though it was already bowled',
    ],
  ],
  [
    ['league.yaml', 'lineup', 'numbers: { Blues: 1 }\nlineup'],
    ["Reds' number: 1 is now 2", "Blues' number: 2 is now 1"],
  ],
  [['league.yaml', /Blues\] }\] }\n$/, 'Blues], lanes: 3-4 }] }\n'], ['The opponents or lanes of week 4']],
])('after %j, publish lists what has moved', (edit, lines) => {
  const folder = copyOf();
  folder.edit(...edit);
  expect(folder.publish().stdout.match(/(?<=^ {2}).*/gm)).toEqual(lines);
});

test("-o never replaces a week's file, whatever its extension", () => {
  const folder = copyOf();
  folder.write('weeks/week-01.csv', 'Player,Game 1\nAda,170\n');
  folder.write('weeks/week-01.log', 'Player,Game 1\nCy,190\n');
  const before = folder.bytes();
  expect(folder.run('league standings league.yaml -o weeks/week-01.log').status).toBe(2);
  expect(folder.bytes()).toEqual(before);
});

test('records that cannot be read are not taken for none', () => {
  const folder = copyOf();
  folder.edit('site/tenpin-published.json', '"version":1', '"version":2');
  expect(folder.publish()).toMatchObject({ status: 2, stderr: expect.stringContaining('move it away') });
  folder.move('site/tenpin-published.json', 'away.json');
  expect(folder.publish().status).toBe(0);
});

describe.each(['release-3', 'release-4'])('a site of %s', (release) => {
  const season = `fixtures/${release}/season`;

  test('keeps its weeks', () => {
    const folder = copyOf(season);
    folder.remove('weeks/week-03.csv');
    expect(refusalOf(folder)).toContain('week 3 was published');
  });

  test("is not replaced by another league's", () => {
    const folder = copyOf(season);
    folder.remove('weeks');
    folder.write('league.yaml', LEAGUE.replace('results: third.csv, ', ''));
    expect(refusalOf(folder)).toContain('another league');
  });
});

test('a site of release 4 asks a make-up for its date', () => {
  const folder = copyOf('fixtures/release-4/season');
  folder.edit('league.yaml', 'Hares], postponed: true', 'Hares]');
  folder.edit('weeks/week-02.csv', /,,,,/g, ',150,160,171,');
  expect(refusalOf(folder)).toContain('Owls v Hares was published as postponed');
});
