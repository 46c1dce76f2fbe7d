// What each release saved, downloaded and linked to still opens whole.
import { readFileSync } from 'node:fs';
import { Scorecard } from '../support/scorecard.js';

const kept = (release, name) => readFileSync(`fixtures/release-${release}/${name}`, 'utf8');
const SAVED = kept(1, 'scorecard.json');
/** Without the places, which no released download has. */
function rowsOf(download) {
  const rows = download.replace(/^# scorecard.*\n/gm, '');
  return rows.includes('\tLineup place\n') ? rows.replace(/\t[^\t\n]*$/gm, '') : rows;
}

describe('release 1', () => {
  test('a saved night opens whole, and its last ball can be taken back', () => {
    const page = Scorecard.reloaded(SAVED);
    expect(page.names()).toEqual(['Jeff']);
    expect(page.marks('Jeff')).toBe('X 7/ 9- X -8 8/ F6 X X X81');
    expect(page.marks('Jeff', 2)).toBe('7');
    expect(page.undo().marks('Jeff', 2)).toBe('');
  });

  test('who came late or sat out still does', () => {
    const others = '},{"name":"Late","sittingOut":false},{"name":"Out","sittingOut":true}]';
    expect(Scorecard.reloaded(SAVED.replace('}]', others)).places(undefined)).toEqual([
      [{ bowls: 'Jeff' }],
      [{ absent: 'Late' }, { bowls: 'Late' }],
      [{ absent: 'Out' }],
    ]);
  });

  test('a download opens whole', async () => {
    const { page, messages } = await Scorecard.open(kept(1, 'scorecard-download.tsv'));
    expect(page.night().balls).toEqual(JSON.parse(SAVED).balls);
    expect(messages).toBe('');
  });

  test.each([
    ['too many pins', '"ball":3', '"ball":4'],
    ['a ball in the wrong frame', '"frame":3', '"frame":2'],
    ['an unknown player', '"player":0,"game":1', '"player":1,"game":1'],
    ['an earlier game unfinished', '{"player":0,"game":0,"frame":10,"ball":1},', ''],
  ])('a saved night with %s is damaged', (_, from, to) => {
    expect(Scorecard.reloaded(SAVED.replace(from, to))).toBeUndefined();
  });
});

describe('release 2', () => {
  test('a saved night opens whole, with its past', () => {
    const page = Scorecard.reloaded(kept(2, 'scorecard.json'));
    const [first] = page.names();
    expect(page.marks(first)).toBe('8/');
    expect(page.frames(first)[0].splits).toEqual([0]);
    expect(page.teams()).toEqual(['Reds', 'Blues']);
    expect(page.markedScore(page.names()[1])).toMatchObject({ kind: 'absent' });
    expect(page.undo().markedScore(page.names()[1])).toBeUndefined();
  });

  test('a download opens whole, and gives the same rows again', async () => {
    const download = kept(2, 'scorecard-download.tsv');
    const { page, messages } = await Scorecard.open(download);
    // Di counted for nothing, and so is on the bench.
    expect(rowsOf(page.download())).toEqual(rowsOf(download).replace(/.*\tDi\t.*\n/g, ''));
    expect(page.bench('Foxes')).toEqual(['Di']);
    expect(messages).toBe('');
    expect(page.night().match).toMatchObject({ week: 1, lanes: '1-2', lineup: 2 });
  });
});

/** Later downloads have a column of averages too. */
const withoutAverages = (download) => download.replace(/^((?:[^\t\n]*\t){4})[^\t\n]*\t/gm, '$1');

describe('release 3', () => {
  const download = kept(3, 'scorecard-download.tsv');

  // At 90% of 220, the handicaps are Al 63, Bo 72, Cy 54, Di 81 and Eve 90. Bo's absent score is 130.
  // Game 1: the Owls bowl 167 and i142, and the Foxes 151 and 90. Game 2: Al 151, Bo absent, Cy 167, and Eve for Di 90.
  function expectTheMatch(page) {
    expect(page.match()).toEqual({
      table: [
        ['Owls', [167 + 142 + 135, 151 + 130 + 135], 3],
        ['Foxes', [151 + 90 + 135, 167 + 90 + 144], 0],
      ],
      remarks: [],
    });
    expect(page.marks('Bo')).toBe('X X 7');
    expect(page.frames('Al')[5].splits).toEqual([0]);
    expect(withoutAverages(rowsOf(page.download()))).toBe(rowsOf(download));
  }

  test('a saved match with a substitute and a hurt bowler opens whole, with its past', () => {
    let page = Scorecard.reloaded(kept(3, 'scorecard.json'));
    expectTheMatch(page);
    while (page.balls('Al').length > 0) page = page.undo();
    expect(page.names()).toEqual(['Al', 'Bo', 'Cy', 'Di']);
    expect(page.markedScore('Bo')).toBe(undefined);
  });

  test('its download opens whole', async () => {
    const { page, messages } = await Scorecard.open(download);
    expect(messages).toBe('');
    expectTheMatch(page);
  });

  test('its link opens with both teams and their handicaps', () => {
    const page = Scorecard.linked(kept(3, 'scorecard-link.txt').trim());
    expect(page.names()).toEqual(['Al', 'Bo', 'Cy', 'Di']);
    expect(page.downloadName()).toBe('week-01-lanes-1-2.tsv');
    expect(page.match().table).toEqual([
      ['Owls', [63 + 72], 0],
      ['Foxes', [54 + 81], 0],
    ]);
  });
});

describe('release 4', () => {
  const download = kept(4, 'scorecard-download.tsv');

  // The handicaps are Al 63, Bo 72, Cy 54 and Di 81. In both games Al bowls 90, Bo 50 and Cy 80, and Di has
  // pre-bowled 120 and 140. Bo has moved up for game 2, but Al still meets Cy, and wins both of those points.
  function expectTheMatch(page) {
    expect(page.match().table).toEqual([
      ['Owls', [140 + 135, 140 + 135], 2],
      ['Foxes', [200 + 135, 220 + 135], 5],
    ]);
    expect(page.order()).toEqual(['Bo', 'Al', 'Cy', 'Di']);
    expect(rowsOf(page.download())).toEqual(rowsOf(download));
  }

  test('a saved match with a new order and a pre-bowler opens whole', () => {
    expectTheMatch(Scorecard.reloaded(kept(4, 'scorecard.json')));
  });

  test('its download opens whole', async () => {
    const { page, messages } = await Scorecard.open(download);
    expect(messages).toBe('');
    expectTheMatch(page);
  });

  test('its link opens with the games that were bowled ahead', () => {
    expect(Scorecard.linked(kept(4, 'scorecard-link.txt').trim()).match().table).toEqual([
      ['Owls', [135], 0],
      ['Foxes', [120 + 135], 0],
    ]);
  });
});

describe('release 5', () => {
  const marksOf = (page) => page.names().map((name) => `${name} ${page.marks(name)}`);
  const MARKS = ['Cy X 81 72 9-', 'Elif 9/ X 7/'];

  test('a saved night and its download open whole', async () => {
    expect(marksOf(Scorecard.reloaded(kept(5, 'scorecard.json')))).toEqual(MARKS);
    expect(marksOf((await Scorecard.open(kept(5, 'scorecard-download.tsv'))).page)).toEqual(MARKS);
  });

  test('its link opens with the team and its handicaps', () => {
    // 90% of 220 less 142, and less 181.
    expect(Scorecard.linked(kept(5, 'scorecard-link.txt').trim()).match().table).toEqual([
      ['Split Ends', [70 + 35], 0],
    ]);
  });
});

describe('release 6', () => {
  // The handicaps are Hal 20, Đức 40, Eve 70, Fay 10 and Ivy 60. Each game 1 is 90. Ivy stands in for Eve, and then for Fay.
  function expectTheMatch(page) {
    expect(page.match().table).toEqual([
      ['Hares', [180 + 60, 10 + 9 + 60], 1],
      ['Bears', [180 + 70, 130], 3],
    ]);
    expect(page.places('Bears')).toEqual([
      [{ bowls: 'Ivy' }, { bowls: 'Eve' }],
      [{ bowls: 'Faye' }, { bowls: 'Ivy' }],
    ]);
    expect(rowsOf(page.download())).toBe(rowsOf(kept(6, 'scorecard-download.tsv')));
  }

  test('a saved match with a substitute in two places and a new spelling opens whole, as its download does', async () => {
    expectTheMatch(Scorecard.reloaded(kept(6, 'scorecard.json')));
    expectTheMatch((await Scorecard.open(kept(6, 'scorecard-download.tsv'))).page);
  });

  test("its link has the other teams' averages", () => {
    const page = Scorecard.linked(kept(6, 'scorecard-link.txt').trim()).substitute('Eve', 'Dan');
    expect(page.match().table[1][1]).toEqual([25 + 10]);
  });
});

describe('a night of release 4 whose team has a bowler too many', () => {
  const saved = JSON.parse(kept(4, 'scorecard.json'));
  const players = [
    { name: 'Al', team: 'Owls', missed: [0], away: true },
    { name: 'Bo', team: 'Owls', missed: [0], away: true },
    { name: 'Cy', team: 'Foxes', missed: [] },
    { name: 'Di', team: 'Foxes', missed: [] },
    { name: 'Ivy', team: 'Owls', missed: [], average: 120 },
  ];
  const balls = [{ player: 4, game: 0, frame: 1, ball: 10 }];
  const page = Scorecard.reloaded(JSON.stringify({ ...saved, players, game: 0, balls, past: [] }));

  test('loses no ball, and gives no points until it is said whose place she took', async () => {
    expect(page.unplaced()).toEqual(['Ivy']);
    expect(page.bowlersPoints()).toBeUndefined();
    const { page: opened } = await Scorecard.open(page.download());
    expect(opened.nightInOrder()).toEqual(page.nightInOrder());
    expect(opened.marks('Ivy')).toBe('X');
  });

  test('then has her in that place', () => {
    const placed = page.placeUnplaced('Ivy', 'Bo');
    expect(placed.places('Owls')).toEqual([[{ absent: 'Al' }], [{ bowls: 'Ivy' }]]);
    // Al's absent score and handicap, and Ivy's strike and handicap.
    expect(placed.match().table[0][1]).toEqual([140 + 63 + 10 + 90]);
  });

  test('or keeps her balls, for nobody', async () => {
    const download = page.placeUnplaced('Ivy').download();
    expect(rowsOf(download)).not.toContain('Ivy');
    expect((await Scorecard.open(download)).page.marks('Ivy')).toBe('X');
  });
});
