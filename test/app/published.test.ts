// What was published stays, unless the secretary takes it back.
import { buttonsFor } from '../../src/app/editor/buttons.js';
import { optionsAfter } from '../../src/suggestions.js';
import { contentsOf, Folder } from '../support/folder.js';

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

const published = new Folder({
  'league.yaml': LEAGUE,
  'weeks/week-01.csv': night(170, 190),
  'third.csv': night(140, 210),
});
beforeAll(async () => expect(await published.publish()).toMatchObject({ isDone: true, problems: '' }));

const copyOf = (source?) => (source ? new Folder(contentsOf(source)) : published.copy());

/** Gives the message, once it is seen that there is no file to write. */
async function refusalOf(folder) {
  const before = new Map(folder.contents);
  const { isDone, problems } = await folder.publish();
  expect(isDone).toBe(false);
  expect(folder.contents).toEqual(before);
  return problems;
}

const renameAll = (folder) => {
  for (const path of ['league.yaml', 'weeks/week-01.csv', 'third.csv'])
    folder.edit(path, /Reds|Blues|Ada|Cy/g, 'New $&');
};

test.each([
  [
    'its folder is gone',
    (folder) => folder.remove('weeks'),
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
])('publish refuses when %s, and its remedy works', async (_, change, words, remedy) => {
  const folder = copyOf();
  change(folder);
  const message = await refusalOf(folder);
  expect(message).toMatch(words);
  expect(message).toMatch(remedy);
  const fixes = (await folder.publish()).findings.messages.flatMap(({ faults }) =>
    buttonsFor(faults, 'league'),
  );
  expect(fixes).not.toHaveLength(0);
  for (const { edits } of fixes)
    expect((await folder.copy().publish(optionsAfter(edits, {}))).isDone).toBe(true);
});

test('a league is the same under another name, and with its teams renamed by "formerly"', async () => {
  const folder = copyOf();
  folder.edit('league.yaml', /name: (Duo)/, 'name: New $1');
  folder.edit('league.yaml', /name: (Reds|Blues)/g, 'name: New $1, formerly: $1');
  expect(await folder.publish({ strict: true })).toMatchObject({
    isDone: true,
    said: expect.not.stringContaining('changed'),
  });
});

test('a week that still has scores is not taken back', async () => {
  expect((await copyOf().publish({ takeBack: [1] })).problems).toContain('week 1 is not taken back');
});

test('a make-up is asked for its date', async () => {
  const folder = copyOf();
  folder.edit('league.yaml', ', postponed: true', ', note: Made up');
  folder.write('weeks/week-02.csv', night(155, 180));
  expect(await refusalOf(folder)).toMatch(
    /:12: error: week 2: Blues v Reds was published as postponed[^]*"bowled: DATE"/,
  );
  folder.edit('league.yaml', 'note: Made up', 'bowled: 2026-09-26');
  expect((await folder.publish({ strict: true })).isDone).toBe(true);
});

// 90% of 70 is 63, and of 65 it is 58. Ada's 170 and 140 then count 233 and 203, or 228 and 198.
test.each([
  [
    ['league.yaml', 'average: 150', 'average: 155'],
    [
      "Ada's entering average: 150 is now 155",
      'Handicaps in weeks 1 and 3: Ada (63 is now 58 in week 1)',
      'Team pins in weeks 1 and 3: Reds (233 is now 228 in week 1)',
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
])('after %j, publish lists what has moved', async (edit, lines) => {
  const folder = copyOf();
  folder.edit(...edit);
  expect((await folder.publish()).said.match(/(?<=^ {2}).*/gm)).toEqual(lines);
});

test('records that cannot be read are not taken for none', async () => {
  const folder = copyOf();
  folder.edit('site/tenpin-published.json', '"version":1', '"version":2');
  await expect(folder.publish()).rejects.toThrow('move it away');
  folder.remove('site/tenpin-published.json');
  expect((await folder.publish()).isDone).toBe(true);
});

test("a site with no records is told from another league's by the pages of its teams", async () => {
  const folder = copyOf();
  for (const page of (await folder.publish()).pages) folder.write(`site/${page}`, '');
  folder.remove('site/tenpin-published.json');
  expect((await folder.copy().publish()).isDone).toBe(true);
  renameAll(folder);
  expect(await refusalOf(folder)).toContain('another league');
});

describe.each(['release-3', 'release-4'])('a site of %s', (release) => {
  const season = `fixtures/${release}/season`;

  test('keeps its weeks', async () => {
    const folder = copyOf(season);
    folder.remove('weeks/week-03.csv');
    expect(await refusalOf(folder)).toContain('week 3 was published');
  });

  test("is not replaced by another league's", async () => {
    const folder = copyOf(season);
    folder.remove('weeks');
    folder.write('league.yaml', LEAGUE.replace('results: third.csv, ', ''));
    expect(await refusalOf(folder)).toContain('another league');
  });
});

test('a site of release 4 asks a make-up for its date', async () => {
  const folder = copyOf('fixtures/release-4/season');
  folder.edit('league.yaml', 'Hares], postponed: true', 'Hares]');
  folder.edit('weeks/week-02.csv', /,,,,/g, ',150,160,171,');
  expect(await refusalOf(folder)).toContain('Owls v Hares was published as postponed');
});
