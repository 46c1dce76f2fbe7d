import fc from 'fast-check';
import { readResults } from '../../src/index.js';

const LINE = fc.tuple(
  fc.constantFrom('Al', 'Al', 'Bo', 'Bo ', 'AL', 'A', 'Al Ray', '#1'),
  fc.constantFrom('0', '7', '10', '10', 'F', 'f', '11', 'x'),
);

const outcomeOf = (text) =>
  readResults(text, { partial: true }).then(
    ({ players, warnings }) => [players, warnings.map(({ code, line }) => [code, line])],
    ({ problems }) => problems.map(({ code, line }) => [code, line]),
  );

function holdsForAnyLines(check) {
  const textFor = (lines, end) => (separator) =>
    [['Al', '10'], ['Bo', '10'], ...lines].map((cells) => cells.join(separator) + end).join('');
  const property = fc.asyncProperty(
    fc.array(LINE, { maxLength: 8 }),
    fc.constantFrom('\n', '\r\n', '\r'),
    (lines, end) => check(textFor(lines, end)),
  );
  return fc.assert(property, { seed: 300, numRuns: 100 });
}

test('a line separator on a line of its own is a blank line, in a file of any size', async () => {
  const games = 'Al\t10\n'.repeat(12 * 1000);
  const [[al], warnings] = await outcomeOf(`${games}\u2028\n${games}`);
  expect(al.games.length).toBe(2000);
  expect(warnings).toEqual([]);
});

test.each([',', ';', ' ', '\t\t'])('balls with %j are read as those with tabs are', (separator) =>
  holdsForAnyLines(async (textWith) => {
    expect(await outcomeOf(textWith(separator))).toEqual(await outcomeOf(textWith('\t')));
  }),
);

test.each([
  ['no pinfall', 'Al', 'bad-line'],
  ['no name', '\t7', 'bad-name'],
  ['a third cell', 'Al\t7\t2', 'bad-line'],
  ['a name with a control character', 'Al\x1b[2J\t7', 'bad-name'],
  ['a name of 101 letters', `${'A'.repeat(101)}\t7`, 'bad-name'],
  ['eleven pins', 'Al\t11', 'bad-pinfall'],
  ['fewer pins than none', 'Al\t-1', 'bad-pinfall'],
  ['half a pin', 'Al\t2.5', 'bad-pinfall'],
  ['a word for a pinfall', 'Al\tseven', 'bad-pinfall'],
])('a line with %s is refused', async (_, line, code) => {
  expect(await outcomeOf(`Al\t10\nAl\t10\n${line}\nAl\t10\n`)).toEqual([[code, 3]]);
});
