import { readFileSync } from 'node:fs';
import {
  ballsOf,
  canStartNextGame,
  correct,
  EMPTY_NIGHT,
  removePlayer,
  roll,
  turnOf,
  undo,
} from '../../src/scorecard/night.js';
import { fromResultFile, toResultFile } from '../../src/scorecard/open.js';
import { fromSaved, toSaved } from '../../src/scorecard/storage.js';
import { JEFF, SAMPLE } from '../support/files.js';

const SAVED = readFileSync('fixtures/release-1/scorecard.json', 'utf8');
const player = (name, sittingOut = false) => ({ name, sittingOut });
const open = (content) => fromResultFile({ name: 'night', content }, 'traditional');

test('a night saved as version 1 opens whole', () => {
  const night = fromSaved(SAVED);
  expect([night.players, ballsOf(night, 0, 0), ballsOf(night, 0, 1)]).toEqual([
    [player('Jeff')],
    [10, 7, 3, 9, 0, 10, 0, 8, 8, 2, 'F', 6, 10, 10, 10, 8, 1],
    [7],
  ]);
  expect(JSON.parse(toSaved(night))).toEqual(JSON.parse(SAVED));
});

test.each([
  ['too many pins', '"ball":3', '"ball":4'],
  ['a ball in the wrong frame', '"frame":3', '"frame":2'],
  ['an unknown player', '"player":0,"game":1', '"player":1,"game":1'],
  ['an earlier game unfinished', '{"player":0,"game":0,"frame":10,"ball":1},', ''],
])('a saved night with %s is damaged', (_, from, to) => {
  expect(fromSaved(SAVED.replace(from, to))).toBeUndefined();
});

test('a late player catches up, once the frame in hand is over', () => {
  const night = {
    ...[10, 10, 7].reduce(roll, { ...EMPTY_NIGHT, players: [player('Al')] }),
    players: [player('Al'), player('Bo')],
  };
  expect([night, roll(night, 1), roll(roll(night, 1), 10)].map((each) => turnOf(each).player)).toEqual([
    0, 1, 1,
  ]);
});

test('undo steps back over the start of a game, which a late player was not in', () => {
  const night = undo(undo({ ...fromSaved(SAVED), players: [player('Jeff'), player('Late')] }));
  expect([night.game, canStartNextGame(night)]).toEqual([0, true]);
});

test('removing a player leaves the others their balls', () => {
  const night = roll({ ...EMPTY_NIGHT, players: [player('Al', true), player('Bo')] }, 7);
  expect(ballsOf(removePlayer(night, 0), 0, 0)).toEqual([7]);
});

test('a corrected frame waits until it is whole again', () => {
  const [night, place] = [fromSaved(SAVED), { player: 0, game: 0, frame: 10 }];
  expect(correct(night, place, [7, 3])).toBeUndefined();
  expect(ballsOf(correct(night, place, [7, 2]), 0, 0, 10)).toEqual([7, 2]);
});

test.each([SAMPLE, `${SAMPLE}Jeff\t10\nJohn\t3\n`])(
  'a result file comes back as it went in',
  async (text) => {
    const { night } = await open(text);
    expect([toResultFile(night), fromSaved(toSaved(night))]).toEqual([text, night]);
  },
);

test.each([
  ['Player,Game 1\nAl,100', 'gives game totals'],
  [`Al\tX X\nAl\t${JEFF}`, 'last game'],
  [new Uint8Array([0x50, 0x4b, 3, 4]), 'workbook'],
])('refuses %j', async (content, reason) => {
  expect(await open(content)).toEqual({ messages: expect.stringContaining(reason) });
});
