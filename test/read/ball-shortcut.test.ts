import fc from 'fast-check';
import { readResults } from '../../src/index.js';

// A separator at the end of each line keeps the shortcut from taking it.
test('the shortcut reads a line as the parser does', () => {
  const line = fc.tuple(
    fc.constantFrom('Al', 'Al', 'Bo', 'AL', 'A', '"A,l"', 'A,l', '"Al"', '#', ''),
    fc.constantFrom('0', '7', '10', '10', 'F', '11', ''),
  );
  const outcome = (text) =>
    readResults(text, { partial: true }).then(
      ({ players }) => players,
      ({ problems }) => problems.map(({ code, line }) => [code, line]),
    );
  const same = async (lines, end) => {
    const text = (tail) =>
      [['Al', '10'], ['Bo', '10'], ...lines].map((cells) => `${cells}${tail}${end}`).join('');
    expect(await outcome(text(''))).toEqual(await outcome(text(',')));
  };
  return fc.assert(
    fc.asyncProperty(fc.array(line, { maxLength: 8 }), fc.constantFrom('\n', '\r\n', '\r'), same),
    { seed: 300, numRuns: 500 },
  );
});
