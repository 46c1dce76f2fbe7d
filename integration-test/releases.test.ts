// The files in fixtures/release-* are as those releases read and wrote them. They never change.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { tenpin } from './command.js';

const jsonIn = (folder) => readdirSync(join('fixtures', folder)).filter((name) => name.endsWith('.json'));

/** Results that a release had wrong. docs/upgrading.md lists them. */
const CORRECTIONS = {
  // Cat's week 2 was made up after week 3: 600 pins in 4 games, and then 890 in 6.
  'release-2/season/bowler-Cat.json': ({ weeks }) => {
    [weeks[1].newAverage, weeks[2].newAverage] = [148, 150];
  },
};

/** Later releases may add fields, but no item, and no message. */
function expectTheSame(args, folder, json) {
  const cwd = join('fixtures', folder);
  const { status, stdout, stderr } = tenpin([...args, '-f', 'json'], { cwd });
  expect([status, stderr]).toEqual([0, '']);
  const expected = JSON.parse(readFileSync(join(cwd, json), 'utf8'));
  CORRECTIONS[`${folder}/${json}`]?.(expected);
  expect(JSON.parse(stdout)).toMatchObject(expected);
}

describe.each(['release-1/results', 'release-2/results'])('a result file in %s', (folder) => {
  test.each(jsonIn(folder))('still gives %s', (json) => {
    expectTheSame([json.replace('.json', ''), '--stats'], folder, json);
  });
});

describe.each(['release-1/league', 'release-1/rulings', 'release-2/season'])('the league in %s', (folder) => {
  // recap-2.json is the recap of week 2, and bowler-Cat.json is Cat's sheet.
  test.each(jsonIn(folder))('still gives %s', (json) => {
    const [sheet, which] = json.replace('.json', '').split('-');
    const choice = which === undefined ? [] : sheet === 'bowler' ? [which] : ['--week', which];
    expectTheSame(['league', sheet, 'league.yaml', ...choice], folder, json);
  });
});
