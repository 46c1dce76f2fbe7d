// The first page tells the night, and a sheet marks what a bowler would look for.
import { readFileSync } from 'node:fs';
import { readResults, render } from '../../src/index.js';
import { drawingOf } from '../support/drawing.js';
import { JEFF, JOHN, pdfPages, SAMPLE, sheetOf } from '../support/files.js';
import { contentsOf, Folder } from '../support/folder.js';
import { caseWith, sheetText } from '../support/league.js';
import { printedText } from '../support/printed.js';

const PERFECT = 'X X X X X X X X X XXX';

/** Teams of four. The first of each pair bowls 167s, and the second 151s with a handicap of 20. */
function nightOf(teams) {
  const rows = Array.from({ length: 4 * teams }, (_, at) => {
    const team = Math.floor(at / 4);
    const lanes = `${team - (team % 2) + 1}-${team - (team % 2) + 2}`;
    return `${lanes},Team ${team + 1},Bowler ${at + 1},${team % 2 ? `20,${JOHN}` : `0,${JEFF}`}\n`.repeat(3);
  });
  return `Lanes,Team,Player,Hdcp,Marks\n${rows.join('')}`;
}

const pagesOf = async (file, options?) => pdfPages(await render(await readResults(file), 'pdf', options));

test.each([
  [8, { paper: 'letter' }],
  [24, { paper: 'letter' }],
  [24, { paper: 'a4', wall: true }],
])('page 1 has every game and series of %i teams, and the highs, with %j', async (teams, options) => {
  const [first] = await pagesOf(nightOf(teams), options);
  for (let team = 1; team <= teams; team++)
    expect(first).toContain(`Team ${team} ${team % 2 ? '668 668 668 2004' : '684 684 684 2052'}`);
  expect(first).toMatch(/High series[^]*501/);
  expect(first).toMatch(/Series with handicap[^]*513/);
});

test('a terminal points at the totals that won, and keeps the figures in line', async () => {
  const sheet = await render(await readResults(nightOf(4)), 'table');
  expect(sheet).toContain('Team 1     668      668      668     2004      2004\n');
  expect(sheet).toContain('Team 2     684◄     684◄     684◄    2052◄     1812\n');
});

test('an open result is not marked, and the glance says why', async () => {
  const sheet = await sheetOf(nightOf(4).replace(/.*Bowler 1,.*\n/, ''));
  expect(sheet).toContain('Team 2 684◄ 684◄ 684 2052 1812');
  expect(sheet.replaceAll('\n', ' ')).toContain(
    'Team 1 v Team 2 is open: for Team 1 there are 3 scores against 4 in game 3.',
  );
});

test('in HTML, each match links to its grids', async () => {
  const page = await render(await readResults(nightOf(4)), 'html');
  const [, anchor] = /href="#([^"]+)">Team 3</.exec(page);
  expect(page.slice(page.indexOf(`id="${anchor}"`))).toMatch(/^[^>]*><h2>Lanes 3-4/);
});

test('on a wall, five against five is one page, and a page of grids has two bowlers', async () => {
  expect(await pagesOf(readFileSync('fixtures/scoreboards/league-night.csv'), { wall: true })).toHaveLength(
    1,
  );
  const [, ...grids] = await pagesOf(nightOf(4), { wall: true });
  expect(grids.map((page) => page.match(/^Bowler \d/gm).length)).toEqual(Array(8).fill(2));
});

test('a game of 200, a series of 600 and a 300 are marked, and nothing less', async () => {
  const page = await render(await readResults('Player,G1,G2,G3\nAl,199,200,201\nBo,199,100,300\n'), 'html');
  expect(
    page
      .split('class="key"')[0]
      .match(/(?<=<mark class=")\w+|(?<=">)\d+(?=<\/mark)/g)
      .join(' '),
  ).toBe('high 200 high 201 high 600 highest 300');
  expect((await pagesOf(`Al\t${JEFF}\nBo\t${PERFECT}\n`))[0]).toContain('Bo bowled 300');
});

test('the sample says who won, and how the lead went', async () => {
  const [page] = await pagesOf(SAMPLE);
  expect(page).toContain('Jeff wins with 167 by 16 pins');
  const html = await printedText(await render(await readResults(SAMPLE), 'html'), 'html');
  // Each frame's number, and then the gap between 20 39 48 66 74 84 90 120 148 167 and 16 25 44 53 82 101 110 124 132 151.
  expect(html.replaceAll(' | ', ' ')).toContain('Jeff John 1 4 2 14 3 4 4 13 5 8 6 17 7 20 8 4 9 16 10 16');
});

test.each([
  ['a game is unfinished', SAMPLE.replace(/John\t0\n$/, '')],
  ['one has bowled more', `Al\t${JEFF}\nAl\t${JEFF}\nBo\t${PERFECT}`],
  ['there are handicaps', `Player,Hdcp,Marks\nAl,0,${JEFF}\nBo,40,${JOHN}`],
])('nobody is said to win where %s', async (_, file) => {
  expect(await render(await readResults(file, { partial: true }), 'html')).not.toMatch(/wins|The lead/);
});

test("a long table repeats its frames' numbers about every 40 lines", async () => {
  const lines = (
    await sheetOf(Array.from({ length: 32 }, (_, at) => `P${at}\t${JEFF}\n`.repeat(3)).join(''))
  ).split('\n');
  const starts = lines.flatMap((line, at) => (line.includes('Frame') ? at : []));
  expect(new Set(starts.slice(1).map((at, index) => at - starts[index]))).toEqual(new Set([36]));
});

test('a Latin name is set in the small face, and any other wholly without it', async () => {
  const fontsOf = async (name) =>
    String(await render(await readResults(`${name}\t${JEFF}`), 'pdf')).match(
      /(?<=BaseFont \/\w{6}\+)[A-Z][a-z]*/g,
    );
  expect(await fontsOf('Łukasz Zoë')).not.toContain('Deja');
  const [{ words }] = await drawingOf(await render(await readResults(`Ada Ωmega\t${JEFF}`), 'pdf'));
  expect(words.map(({ text }) => text)).toContain('Ada Ωmega');
});

describe('divisions', () => {
  const FILE = 'Division,Name,Game 1\nBoys,Al,200\nGirls,Dee,195\nboys,Ben,180\nGirls,Eve,195\n,Flo,170\n';

  test('each player has a place in theirs, beside the overall one', async () => {
    const { players } = JSON.parse(await render(await readResults(FILE, { rank: true }), 'json'));
    expect(
      players.map(
        ({ name, place, division, divisionPlace }) => `${name} ${place} ${division} ${divisionPlace}`,
      ),
    ).toEqual(['Al 1 Boys 1', 'Dee 2 Girls 1', 'Eve 2 Girls 1', 'Ben 4 Boys 2', 'Flo 5 null null']);
  });

  test('each has a table, also when the CSV is read back', async () => {
    const csv = await render(await readResults(FILE), 'csv');
    expect(await sheetOf(csv, { rank: true })).toMatch(
      /Division: Boys[^]* 1 Al 200 200\n 2 Ben 180 180\n[^]*Division: Girls/,
    );
  });
});

describe("a league's sheets", () => {
  const season = () => new Folder(contentsOf('fixtures/release-4/season'));
  const textOf = async ({ site }, name) =>
    (await printedText(await site(name), name.split('.')[1])).replace(/[\s|]+/g, ' ');

  test("a make-up's lane sheet stays in the site, with what it takes to total it by hand", async () => {
    const sheet = await textOf(await season().publish(), 'make-ups.pdf');
    expect(sheet).toContain('Make-up of week 2. Lanes 3-4: Owls v Hares');
    // 90% of 220 less 149 is 63, and an absence costs 10.
    expect(sheet).toMatch(/If absent .*Ada Berg 149 63 139 /);
    expect(sheet).toContain('Handicap is 90% of (220 less the average)');
    expect(sheet).toMatch(/Substitutes' averages: Sue \d+ \(handicap \d+\)/);
  });

  test('the standings say that a make-up has changed an earlier week', async () => {
    const folder = season();
    folder.edit('league.yaml', 'Hares], postponed: true', 'Hares], bowled: 2026-09-28');
    folder.edit('weeks/week-02.csv', /,,,,/g, ',150,160,171,');
    const published = await folder.publish();
    expect(published.pages).not.toContain('make-ups.pdf');
    expect(await textOf(published, 'index.html')).toMatch(
      /Week 2 now includes a make-up of 2026-09-28: Owls \d, Hares \d\./,
    );
  });

  test('and that a correction has, until the next week', async () => {
    const folder = new Folder(contentsOf('fixtures/season'));
    await folder.publish();
    folder.edit('weeks/week-03.csv', '150,200', '151,200');
    await folder.publish();
    expect(await textOf(await folder.publish(), 'index.html')).toMatch(
      /Corrected: Week 3, \w+: 150 200 is now 151 200\./,
    );
    folder.edit('weeks/week-04.csv', /,,,$/gm, ',150,160,');
    expect(await textOf(await folder.publish(), 'index.html')).not.toContain('Corrected');
  });

  test('the schedule has a row for a date with no bowling', async () => {
    expect(await sheetText('schedule', ...caseWith('snow-week'))).toContain(
      '2026-12-17 No bowling 2026-12-24 No bowling 2 2026-12-31',
    );
  });

  test("in a bye's recap, what is needed stands under the scratch total", async () => {
    const [league, files] = caseWith('team-drops-out');
    const withHandicap = league.includes('handicap')
      ? league
      : `${league}handicap: { basis: 220, percent: 90 }\n`;
    expect(await sheetText('recap', withHandicap, files, { week: 2 })).toMatch(
      /Team scratch[\d ]+Scratch needed[\d ]+Team handicap/,
    );
  });
});
