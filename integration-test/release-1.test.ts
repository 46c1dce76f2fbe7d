// The files in fixtures/release-1 are as the first release read and wrote them. They never change.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { tenpin } from './command.js';

const RELEASE = 'fixtures/release-1';

const jsonIn = (folder) => readdirSync(join(RELEASE, folder)).filter((name) => name.endsWith('.json'));

/** Later releases may add fields, but no item, and no message. */
function expectTheSame(args, folder, json) {
  const cwd = join(RELEASE, folder);
  const { status, stdout, stderr } = tenpin([...args, '-f', 'json'], { cwd });
  expect([status, stderr]).toEqual([0, '']);
  expect(JSON.parse(stdout)).toMatchObject(JSON.parse(readFileSync(join(cwd, json), 'utf8')));
}

test.each(jsonIn('results'))('a result file still gives %s', (json) => {
  expectTheSame([json.replace('.json', ''), '--stats'], 'results', json);
});

describe.each(['league', 'rulings'])('the league file in %s', (folder) => {
  test.each(jsonIn(folder))('still gives %s', (json) => {
    const [sheet, week] = json.replace('.json', '').split('-');
    expectTheSame(['league', sheet, 'league.yaml', ...(week ? ['--week', week] : [])], folder, json);
  });
});
