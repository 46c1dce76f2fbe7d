// How much paper each sheet may take.
import { readResults, render } from '../../src/index.js';
import { fontFromDisk } from '../../src/write/fonts.node.js';
import { write } from '../../src/write/pdf.js';
import { JEFF, pdfPages } from '../support/files.js';
import { report } from '../support/league.js';
import { madeUpSeason } from '../support/season.js';

const PAPERS = ['letter', 'a4'];

test.each([
  ['standings', 8, 10, 2, 'Margaret'],
  ['standings', 10, 20, 2, 'Margaret'],
  ['standings', 40, 35, 6, 'Margaret'],
  ['schedule', 8, 35, 1, '2027-05-13'],
  ['bowler', 8, 35, 1, 'Average by week'],
])(
  'the %s of %i teams after %i weeks takes %i pages on either paper',
  async (sheet, teams, weeks, most, last) => {
    const made = await report(sheet, ...madeUpSeason(teams, 36, weeks), { name: 'Ada Okafor' });
    for (const paper of PAPERS) {
      const pages = await pdfPages(Buffer.concat([...write(made, { paper, readFont: fontFromDisk })]));
      expect(pages.length).toEqual(most);
      expect(pages.at(-1).includes(last)).toBe(true);
    }
  },
);

describe.each(PAPERS)('on %s', (paper) => {
  test("five players' three games take one page", async () => {
    const board = await readResults(
      [...'ABCDE'].map((name) => `Bowler ${name}\t${JEFF}\n`.repeat(3)).join(''),
    );
    expect(await pdfPages(await render(board, 'pdf', { paper, title: 'Night' }))).toHaveLength(1);
  });

  test('thirty totals of forty players take three, with every score and place', async () => {
    const games = (player) => Array.from({ length: 30 }, (_, game) => 100 + player + game);
    const rows = Array.from({ length: 40 }, (_, player) => `P${player},${games(Math.min(player, 38))}`);
    const board = await readResults(
      [`Player,${games(0).map((_, game) => `G${game + 1}`)}`, ...rows].join('\n'),
    );
    const pages = await pdfPages(await render(board, 'pdf', { paper, rank: true }));
    expect(pages).toHaveLength(3);
    // 138 to 167 add up to 4575.
    expect(pages[0]).toContain(`1 P39 1-10 ${games(38).slice(0, 10).join(' ')} 4575\n11-20 148`);
    expect(pages[0]).toMatch(/1 P38 [^]*\n3 P37 /);
  });
});

test('a table that runs over several pages has its headings on each', async () => {
  const rows = Array.from({ length: 150 }, (_, player) => `P${player},150,160\n`);
  const pages = await pdfPages(await render(await readResults(`Player,G1,G2\n${rows.join('')}`), 'pdf'));
  expect(pages.length).toBeGreaterThan(2);
  for (const page of pages) expect(page).toContain('Player Game 1 Game 2 Series\n');
});

test('a page for the wall prints sideways, and no other does', async () => {
  const board = await readResults(`Al\t${JEFF}`);
  expect(await render(board, 'html', { wall: true, paper: 'a4' })).toContain('size: a4 landscape;');
  expect(await render(board, 'html', { paper: 'a4' })).toContain('size: a4;');
});
