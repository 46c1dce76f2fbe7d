// The files in fixtures/release-* are as those releases read and wrote them. They never change.
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { written } from '../test/support/sheets.js';
import { scratch, tenpin } from './command.js';

const jsonIn = (folder) => readdirSync(join('fixtures', folder)).filter((name) => name.endsWith('.json'));

/** Results that a release had wrong. docs/upgrading.md lists them. */
const CORRECTIONS = {
  // Cat's week 2 was made up after week 3: 600 pins in 4 games, and then 890 in 6.
  'release-2/season/bowler-Cat.json': ({ weeks }) => {
    weeks[1].newAverage = 148;
    weeks[2].newAverage = 150;
  },
};

/** Later releases may add fields, but no item, and no message. */
async function expectTheSame(command, folder, json) {
  const cwd = join('fixtures', folder);
  const printed = await written(`${command} -f json --strict`);
  const expected = JSON.parse(readFileSync(join(cwd, json), 'utf8'));
  CORRECTIONS[`${folder}/${json}`]?.(expected);
  expect(JSON.parse(printed)).toMatchObject(expected);
}

describe.each([
  'release-1/results',
  'release-2/results',
  'release-3/results',
  'release-4/results',
  'release-5/results',
  'release-6/results',
])('a result file in %s', (folder) => {
  test.each(jsonIn(folder))('still gives %s', async (json) => {
    await expectTheSame(`fixtures/${folder}/${json.replace('.json', '')} --stats`, folder, json);
  });
});

describe.each([
  'release-1/league',
  'release-1/rulings',
  'release-2/season',
  'release-3/season',
  'release-4/season',
  'release-5/season',
  'release-6/season',
])('the league in %s', (folder) => {
  // recap-2.json is the recap of week 2, and bowler-Cat.json is Cat's sheet.
  test.each(jsonIn(folder))('still gives %s', async (json) => {
    const [sheet, which] = json.replace('.json', '').split('-');
    const choice = which === undefined ? [] : sheet === 'bowler' ? [which] : ['--week', which];
    await expectTheSame(`league ${sheet} fixtures/${folder}/league.yaml ${choice.join(' ')}`, folder, json);
  });
});

test.each([5, 6])("release %i's .tenpin file still gives its standings", (release) => {
  const { stdout } = tenpin(
    `league standings fixtures/release-${release}/Thursday.tenpin -f json`.split(' '),
  );
  expect(JSON.parse(stdout)).toMatchObject(
    JSON.parse(readFileSync(`fixtures/release-${release}/season/standings.json`, 'utf8')),
  );
});

test("a site's records still tell its pages, its points and its form", () => {
  const cwd = scratch();
  cpSync('fixtures/release-3/season', cwd, { recursive: true });
  const read = (path) => readFileSync(join(cwd, path), 'utf8');
  const edit = (path, from, to) => writeFileSync(join(cwd, path), read(path).replace(from, to));
  edit('league.yaml', 'series: 1', 'series: 3');
  edit('roster.csv', 'Hal', 'Harold');
  edit('weeks/week-03.csv', 'Hal', 'Harold');

  expect(tenpin('league publish league.yaml -o site'.split(' '), { cwd })).toMatchObject({
    status: 0,
    stderr: '',
    stdout: expect.stringContaining('Week 1, Rubies v Split Ends: 1-7 is now 1-9'),
  });
  expect(read('weeks/week-04.csv')).toContain('Harold');
});

test.each([
  [5, undefined],
  [6, 'Corrected: Week 1, Ann: 172 168 is now 182 168; Week 1, Bears v Owls: 8-1 is now 5-4.'],
])("release %i's site is published again with nothing moved, and keeps any note", (release, note) => {
  const cwd = scratch();
  cpSync(`fixtures/release-${release}/season`, cwd, { recursive: true });
  const { status, stdout } = tenpin('league publish league.yaml -o site'.split(' '), { cwd });
  expect([status, /changed|again/.test(stdout)]).toEqual([0, false]);
  expect(/Corrected: [^<]*/.exec(readFileSync(join(cwd, 'site/index.html'), 'utf8'))?.[0]).toBe(note);
});
