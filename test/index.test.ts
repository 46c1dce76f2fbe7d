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

describe('readResults takes', () => {
  const text = 'Player,Game 1\nAl,100';
  const bytes = new TextEncoder().encode(text);
  const padded = new TextEncoder().encode(`??${text}??`);
  test.each([
    ['one named file', { name: 'a', content: text }],
    ['an ArrayBuffer', bytes.buffer],
    ['a view of part of one', new DataView(padded.buffer, 2, bytes.length)],
    ['a list that holds one', [{ name: 'a', content: bytes.buffer }]],
  ])('%s', async (_, input) => {
    expect((await library.readResults(input)).players).toMatchObject([{ name: 'Al', series: 100 }]);
  });

  test.each([[undefined], [7], [{ name: 'a' }], [[text]]])(
    'nothing like %j, and says what it takes',
    (input) => expect(library.readResults(input)).rejects.toThrow('results must be text, bytes'),
  );
});
