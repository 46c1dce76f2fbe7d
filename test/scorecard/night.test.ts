import { readFileSync } from 'node:fs';
import { addPlayer, leave, nextGame, removePlayer, roll, skipTurn } from '../../src/scorecard/actions.js';
import { corrected, positionIn, setBall, startCorrection } from '../../src/scorecard/correction.js';
import { toResultFile } from '../../src/scorecard/download.js';
import { ballsOf, deliveriesOf, EMPTY_NIGHT, gameOf, teamsOf } from '../../src/scorecard/night.js';
import { turnOf } from '../../src/scorecard/turns.js';
import { fromResultFile } from '../../src/scorecard/open.js';
import { changedScores, rescored } from '../../src/scorecard/rescore.js';
import { latestSplitBall, toggleSplit } from '../../src/scorecard/splits.js';
import { fromSaved } from '../../src/scorecard/storage.js';
import { undo } from '../../src/scorecard/undo.js';
import { bowl } from '../../src/scoring/rack.js';
import { JEFF, problemsOf, SAMPLE } from '../support/files.js';

const SAVED = readFileSync('fixtures/release-1/scorecard.json', 'utf8');
const JEFF_MARKS = 'X 7/ 9- X -8 8/ F6 X X X81';
const open = (content) => fromResultFile({ name: 'night', content }, 'traditional');
const nightOf = (names, balls = [], more?) =>
  balls.reduce(
    roll,
    [...names].reduce((night, name) => addPlayer(night, name), { ...EMPTY_NIGHT, ...more }),
  );
const ballsIn = (night, player, game) => ballsOf(deliveriesOf(night, player, game));
const marksOf = (night) =>
  gameOf(night, 0, 0)
    .frames.map(({ marks }) => marks.join(''))
    .join(' ');

test('a night saved as version 1 opens whole, and its last ball can be taken back', () => {
  const card = fromSaved(SAVED);
  expect([card.night.players, ballsIn(card.night, 0, 0), ballsIn(card.night, 0, 1)]).toEqual([
    [{ name: 'Jeff', missed: [] }],
    [10, 7, 3, 9, 0, 10, 0, 8, 8, 2, 'F', 6, 10, 10, 10, 8, 1],
    [7],
  ]);
  expect(ballsIn(undo(card).night, 0, 1)).toEqual([]);
});

test('in version 1, who came late or sat out still does', () => {
  const others = '},{"name":"Late","sittingOut":false},{"name":"Out","sittingOut":true}]';
  expect(fromSaved(SAVED.replace('}]', others)).night.players.slice(1)).toEqual([
    { name: 'Late', missed: [0] },
    { name: 'Out', missed: [0, 1], away: true },
  ]);
});

test('a night saved as version 2 opens whole, with its past', () => {
  const card = fromSaved(readFileSync('fixtures/release-2/scorecard.json', 'utf8'));
  expect([marksOf(card.night), card.night.balls[0].split, card.night.players[1].away]).toEqual([
    '8/',
    true,
    true,
  ]);
  expect(undo(card).night.players[1].away).toBeUndefined();
  expect([card, undo(card)].map(({ night }) => teamsOf(night).join())).toEqual(['Reds,Blues', 'Reds,Blues']);
});

test('a download of release 1 opens whole', async () => {
  const { night, messages } = await open(readFileSync('fixtures/release-1/scorecard-download.tsv'));
  expect([night.balls, messages]).toEqual([fromSaved(SAVED).night.balls, '']);
});

test('a download of release 2 opens whole, and gives the same rows again', async () => {
  const text = readFileSync('fixtures/release-2/scorecard-download.tsv', 'utf8');
  const { night, messages } = await open(text);
  const rowsOf = (file) => file.replace(/^# scorecard.*\n/gm, '');
  expect([rowsOf(toResultFile(night)), messages]).toEqual([rowsOf(text), '']);
  expect(night.match).toMatchObject({ week: 1, lanes: '1-2', lineup: 2 });
});

test.each([
  ['too many pins', '"ball":3', '"ball":4'],
  ['a ball in the wrong frame', '"frame":3', '"frame":2'],
  ['an unknown player', '"player":0,"game":1', '"player":1,"game":1'],
  ['an earlier game unfinished', '{"player":0,"game":0,"frame":10,"ball":1},', ''],
])('a saved night with %s is damaged', (_, from, to) => {
  expect(fromSaved(SAVED.replace(from, to))).toBeUndefined();
});

/** Who is up for each of so many strikes. */
const order = (night, turns) =>
  turns === 0 ? '' : night.players[turnOf(night).player].name + order(roll(night, 10), turns - 1);

test('a late player catches up, once the frame in hand is over', () => {
  expect(order(roll(addPlayer(nightOf('A', [10, 10, 7]), 'B'), 1), 5)).toBe('BBBAB');
});

test.each([
  [[], 'BCAABC'],
  [[10], 'CABBCA'],
  [[10, 10], 'ABCCAB'],
])('after %j, a skipped turn comes again with the next round', (balls, next) => {
  expect(order(skipTurn(nightOf('ABC', balls)), 6)).toBe(next);
});

test('one who has left is not up in the next game', () => {
  expect(order(nextGame(leave(nightOf('AB', Array(24).fill(10)), 0)), 2)).toBe('BB');
});

test('removing a player leaves the others their balls', () => {
  expect(ballsIn(removePlayer(roll(skipTurn(nightOf('AB')), 7), 0), 0, 0)).toEqual([7]);
});

/** The night after entering these balls into the frame of its last ball, or of its first. */
function afterEntering(night, entered, delivery = night.balls.at(-1)) {
  const enter = (correction, ball) => setBall(correction, bowl(positionIn(correction, 'traditional'), ball));
  return corrected(night, entered.reduce(enter, startCorrection(night, delivery)));
}

test.each([
  [[7, 3, 1], 6, '6/ 1'],
  [[7, 2, 1], 6, '62 1'],
  [[4, 5, 1], 5, undefined],
  [[4, 5, 1], 8, undefined],
  [[10, 1], 8, undefined],
  [[7, 2, 1], 10, 'X 1'],
  [[10], 7, '7'],
])('%j with a first ball of %i is %s', (balls, first, marks) => {
  const night = nightOf('A', balls);
  const next = afterEntering(night, [first], night.balls[0]);
  expect(next && marksOf(next)).toBe(marks);
});

test.each([
  [[8], [7], [0]],
  [[8], [9], undefined],
  [[8], [10], undefined],
  [[10, 10, 8], [7, 3, 8], [2]],
  [[10, 10, 8], [10, 1, 8], undefined],
])(
  'a tenth frame of %j, whose last ball left a split, corrected to %j circles %j',
  (balls, entered, circled) => {
    const night = toggleSplit(nightOf('A', [...Array(9).fill(10), ...balls]));
    expect(gameOf(afterEntering(night, entered), 0, 0).frames[9].splits).toEqual(circled);
  },
);

test.each([
  ['traditional', [9, 1, 8, 1, 9], 'no-tap', 'X 81 X', 1, 0],
  ['no-tap', [9, 10, 9], 'traditional', '9- X 9', 0, 1],
  ['traditional', Array(12).fill(10), 'current-frame', 'X X X X X X X X X X', 2, 0],
])('%s %j as %s', (scoring, balls, other, marks, dropped, added) => {
  const { night, ...effects } = rescored(nightOf('A', balls, { scoring }), other);
  expect([marksOf(night), effects]).toEqual([marks, { dropped, added }]);
});

test('a change of system names a finished game whose score changes, and no game in hand', () => {
  const night = roll(nextGame(nightOf('A', [10, ...Array(18).fill(4)])), 10);
  // The strike is worth 18, and then 30.
  expect(changedScores(night, rescored(night, 'current-frame').night)).toEqual([
    { name: 'A', game: 0, from: 90, to: 102 },
  ]);
});

test('a file keeps its other columns through Open and Download, on each of its nights', async () => {
  const rows = [
    ['Week', 'Date', 'Lanes', 'Team', 'Player', 'Hdcp', 'Game', 'Marks', 'Total'],
    ['1', '10/9/26', '3-4', 'Owls', 'Al', '20', '1', JEFF_MARKS, '167'],
    ['2', '17/9/26', '5-6', 'Foxes', 'Al', '22', '2', JEFF_MARKS, '167'],
  ].map((cells) => cells.join('\t'));
  const download = toResultFile((await open(rows.join('\n'))).night);
  expect(download.split('\n').slice(1, 4)).toEqual(rows);
  expect(toResultFile((await open(download)).night)).toBe(download);
});

describe('a file of balls', () => {
  const lines = SAMPLE.trim().split('\n');
  const layouts = [
    lines,
    lines.filter((line) => line.startsWith('Jeff')),
    lines.toSorted((a, b) => a[1].localeCompare(b[1])),
  ];

  test.each(layouts.map((each) => [each]))(
    "with any line doubled gets the command's message, where it has one (%#)",
    async (layout) => {
      for (const [at, line] of layout.entries()) {
        const text = layout.toSpliced(at, 0, line).join('\n');
        const { night, doubtful, messages } = await open(text);
        const [problem] = await problemsOf(text);
        if (problem?.severity === 'error')
          expect([at, !night || doubtful, messages]).toEqual([
            at,
            true,
            expect.stringContaining(`night:${problem.line}:`),
          ]);
      }
    },
  );

  test('opens where equal balls are no doubled line, since the turns are whole', async () => {
    expect(await open(`${'Al\t1\nAl\t1\nBo\t2\nBo\t2\n'.repeat(10)}Al\t1`)).toEqual({
      night: expect.anything(),
      messages: '',
    });
  });

  test('that stops anywhere opens as it is', async () => {
    const twoGames = [...lines, ...lines];
    for (let length = 1; length <= twoGames.length; length++) {
      const { night, doubtful, messages } = await open(twoGames.slice(0, length).join('\n'));
      expect([night.balls.length, doubtful, messages]).toEqual([length, undefined, '']);
    }
  });
});

test('a download with a row doubled is in doubt', async () => {
  const text = toResultFile((await open(`Al\t${JEFF}`)).night).replace(/^Al.*\n/m, '$&$&');
  expect(await open(text)).toMatchObject({ doubtful: true, messages: expect.stringContaining('night:4:') });
});

test.each([
  ['Player,Game 1\nAl,100', 'gives game totals'],
  [`Player,Marks,Total\nAl,${JEFF},\nBo,,a150`, 'gives game totals'],
  ['', 'no results'],
  [new Uint8Array([0x50, 0x4b, 3, 4]), 'workbook'],
])('refuses %j', async (content, reason) => {
  expect(await open(content)).toEqual({ messages: expect.stringContaining(reason) });
});

test.each([
  [0, false],
  [1, true],
  [8, true],
  [9, false],
  [10, false],
])('a first ball of %i can leave a split: %s', (pins, possible) => {
  const night = nightOf('A', [pins]);
  expect(latestSplitBall(night) !== undefined).toBe(possible);
});
