import * as library from '../src/index.js';

test('the public API is this, and stays', () => {
  expect(Object.keys(library).sort()).toEqual([
    'BadInputError',
    'BowlingError',
    'BrokenRuleError',
    'Game',
    'readResults',
    'render',
  ]);
  expect(Object.getOwnPropertyNames(library.Game.prototype).sort()).toEqual([
    'constructor',
    'frames',
    'isOver',
    'maxScore',
    'pinsStanding',
    'roll',
    'runningTotal',
    'score',
  ]);
});

test('render refuses a format that it does not know', async () => {
  const board = await library.readResults('Player,Game 1\nAl,100');
  await expect(library.render(board, 'constructor')).rejects.toThrow('format must be one of');
});
