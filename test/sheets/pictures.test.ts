// What the picture for a group chat says.
import { sheetOfLeague } from '../../src/app/editor/league-outputs.js';
import { pictureOfTables } from '../../src/app/editor/table-outputs.js';
import { bowlerNumbered, doublesOf, FIELDS, singlesOf } from '../support/fields.js';
import { SAMPLE } from '../support/files.js';
import { SHELL } from '../support/folder.js';
import { leagueOf, teamOfOne } from '../support/league.js';
import { printedText } from '../support/printed.js';
import { deskWith, viewOf } from '../support/table.js';

const wordsIn = async (bytes) => (await printedText(Buffer.from(bytes), 'html')).replaceAll(' | ', ' ');

const pictureOf = async (text, options?) =>
  wordsIn(await pictureOfTables((await deskWith(text, [], options)).work, SHELL));

/** Four divisions, each with its cut, take the most. */
const MOST_LINES = 60;

describe.each(Object.entries(FIELDS))('of %s', (_, { text, winner }) => {
  test.each([{}, { rankBy: 'series' }, { cut: 5 }])('has the winner, and is short: %j', async (options) => {
    const picture = await pictureOf(text, options);
    expect(picture).toMatch(new RegExp(`^1 ${winner} |${winner} .*1694◄`, 'm'));
    expect(picture.split('\n').length).toBeLessThan(MOST_LINES);
  });
});

test('has every match of a night, with its lanes', async () => {
  const picture = await pictureOf(doublesOf(24, true).text);
  for (let team = 0; team < 24; team += 2)
    expect(picture).toContain(`${team + 1}-${team + 2} The ${bowlerNumbered(team)}s `);
});

test('names a tie', async () => {
  const picture = await pictureOf('Team,Player,Game 1,Game 2\nReds,Al,100,150\nOwls,Bo,100,140');
  expect(picture).toContain('Reds and Owls tied game 1.');
});

test('has both sides of a line that is far down, and counts all that it leaves out', async () => {
  const rows = Array.from({ length: 60 }, (_, at) => `${bowlerNumbered(at)},${250 - at}`);
  const picture = await pictureOf(['Player,Score', ...rows].join('\n'), { cut: 40 });
  expect(picture).toContain(
    [
      '18 Rae Berg 233',
      ' and 20 more',
      '39 Sam Lind 212',
      '40 Tess Lind 211',
      'The cut: 40 places',
      '41 Ada Okafor 210 1',
      '42 Bo Okafor 209 2',
      ' and 18 more',
    ].join('\n'),
  );
});

test('names all of 24 who are through, and leaves out no lone two', async () => {
  expect((await pictureOf(singlesOf(66).text, { cut: 24 })).match(/ more/g)).toHaveLength(1);
  expect(await pictureOf(doublesOf(20).text)).not.toContain(' more');
});

test('has a 300 beside the places, and the grids of a few friends', async () => {
  expect(await pictureOf(singlesOf(40).text)).toMatch(
    /Tess Lind bowled 300\s+First place: Tess Lind, with 847/,
  );
  expect(await pictureOf(SAMPLE)).toMatch(/Jeff wins with 167[^]*148/);
});

test("is not offered for one bowler's log", async () => {
  const hasPicture = async (text) => (await viewOf(await deskWith(text))).hasPicture;
  expect([await hasPicture('Player,Score\nAda,150\nAda,160'), await hasPicture(SAMPLE)]).toEqual([
    false,
    true,
  ]);
});

describe('of a league', () => {
  const names = ['Al', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal'];
  const matches = [0, 2, 4, 6].map((at) => ({ lanes: `${at + 1}-${at + 2}`, teams: [at + 1, at + 2] }));
  const league = leagueOf(
    names.map((name) => teamOfOne(name)),
    [{ results: '1.csv', matches }],
    { games: 2 },
  );
  const scores = [
    'Al,100,150',
    'Bo,100,140',
    'Cy,90,90',
    'Di,99,99',
    'Ed,200,90',
    'Flo,99,99',
    'Gus,90,90',
    'Hal,91,91',
  ];
  const files = new Map([
    ['league.yaml', JSON.stringify(league)],
    ['1.csv', ['Player,Game 1,Game 2', ...scores].join('\n')],
  ]);
  const pictureOfSheet = async (sheet) =>
    wordsIn(await sheetOfLeague({ file: 'league.yaml', files, sheet, format: 'html', picture: true }, SHELL));

  test('the recaps have every match', async () => {
    const picture = await pictureOfSheet('recap');
    expect(picture).toContain('1-2 Als 100 150◄ 250◄ 2½\n Bos 100 140 240 ½');
    expect(picture).toContain('7-8 Guss 90 90 180 0\n Hals 91◄ 91◄ 182◄ 3');
    expect(picture).toContain('Als and Bos tied game 1.');
  });

  test('the standings have every team', async () => {
    expect(await pictureOfSheet('standings')).toMatch(
      /^1 Dis 3 0\n2 Hals 3 0\n(?:.*\n){4}7 .* 0 3\n7 .* 0 3$/m,
    );
  });

  test('a schedule has none', () => expect(pictureOfSheet('schedule')).rejects.toThrow('no picture'));
});
