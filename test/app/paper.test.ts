import { leagueSheet } from '../../src/app/league.js';
import { SHELL } from '../support/folder.js';
import { smallLeague } from '../support/week.js';

const sizeIn = (page) => /@page\s*\{\s*size: ?(\w+)/.exec(page)[1].toLowerCase();

test.each([
  [undefined, undefined, 'letter'],
  ['A4', undefined, 'a4'],
  ['a4', 'letter', 'letter'],
])('a league on %s paper, asked for on %s, has its sheets and its site on %s', async (own, paper, size) => {
  const folder = smallLeague({ paper: own });
  const request = { file: folder.file, sheet: 'schedule', format: 'html', paper };
  const { content } = await leagueSheet(request, folder.files, SHELL);
  const { site } = await folder.publish({ paper });
  expect([[...(await content())].join(''), String(await site('index.html'))].map(sizeIn)).toEqual([
    size,
    size,
  ]);
});

test('the next season keeps the paper', async () => {
  const folder = smallLeague({ paper: 'a4' });
  await folder.init({ folder: 'next', from: 'league.yaml' });
  expect(folder.text('next/league.yaml')).toContain('\npaper: a4\n');
});
