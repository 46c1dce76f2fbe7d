// The files in fixtures/release-* are as those releases read and wrote them. They never change.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { tenpin } from './command.js';

const jsonIn = (folder) => readdirSync(join('fixtures', folder)).filter((name) => name.endsWith('.json'));

/** Later releases may add fields, but no item, and no message. */
function expectTheSame(args, folder, json) {
  const cwd = join('fixtures', folder);
  const { status, stdout, stderr } = tenpin([...args, '-f', 'json'], { cwd });
  expect([status, stderr]).toEqual([0, '']);
  expect(JSON.parse(stdout)).toMatchObject(JSON.parse(readFileSync(join(cwd, json), 'utf8')));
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
