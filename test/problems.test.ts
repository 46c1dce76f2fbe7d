import { Problems } from '../src/problems.js';

const skipped = (line) => ({ code: 'skipped-line', file: 'a', line, message: 'skipped' });
const bad = (line, message = 'bad') => ({ code: 'bad-total', file: 'a', line, message });

function printed(faults, strict?) {
  const problems = new Problems(strict);
  for (const fault of faults) problems.report(fault);
  return problems.toString();
}

test('errors come before warnings, and like warnings are one, at their first line', () => {
  expect(printed([skipped(5), bad(9), skipped(2), bad(3), skipped(7)])).toBe(
    'a:3: error: bad\na:9: error: bad\na:2: warning: skipped\n  The same goes for 2 more: line 5, line 7.\n',
  );
});

test('more than three like errors are one', () => {
  expect(printed([1, 2, 3].map((line) => bad(line))).match(/error/g)).toHaveLength(3);
  expect(printed(Array.from({ length: 500 }, (_, index) => bad(index + 1)))).toMatch(
    /^a:1: error: bad\n {2}The same goes for 499 more: line 2, .* line 9 and others\.\n$/,
  );
});

test('past 50 messages, the rest are counted', () => {
  const text = printed([skipped(1), ...Array.from({ length: 60 }, (_, at) => bad(70 - at, `bad ${at}`))]);
  expect(text.match(/error/g).length).toBe(50);
  expect(text.slice(0, 5)).toBe('a:11:');
  expect(text.split('\n').at(-2)).toBe('... and 11 more problems');
});

test('under --strict, like warnings are one error', () => {
  expect(printed([skipped(1), skipped(2)], true)).toMatch(/^a:1: error: skipped\n {2}The same/);
});
