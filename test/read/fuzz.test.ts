// FUZZ_RUNS and FUZZ_SEED make a long run of this: see docs/architecture.md.
import fc from 'fast-check';
import { BowlingError, readResults, render } from '../../src/index.js';
import { JEFF, JOHN, SAMPLE } from '../support/files.js';
import { casesOf, naive } from '../support/naive.js';

const runs = { seed: Number(process.env.FUZZ_SEED ?? 300), numRuns: casesOf(1500) };
const NO_TIME_LIMIT = 2 ** 31 - 1;

const PIECES = [
  ...'\t\n\r ,;"#XxFf/-()SA0159\0\x1b\ufeff',
  '10',
  '300',
  '\n\n',
  'Jeff',
  'Jef\t7\n',
  'Jeff\t10\n',
  'Player',
  'Game 1',
  'Pins',
  'Total',
];
const SEEDS = [
  '',
  SAMPLE,
  SAMPLE + SAMPLE,
  SAMPLE.replaceAll('\t', ' '),
  `Player,Pins,Total\n${SAMPLE.replaceAll('\t', ',')}`,
  `Jeff\t${JEFF}\nJohn\t${JOHN}\n`,
  `Jeff ${JEFF}\n`,
  `Title\n\nPlayer,1,2,3,4,5,6,7,8,9,10,Total\nJeff,${JEFF.split(' ')},167\n`,
  'Player Game 1 Game 2 Series\nMary Ann 100 150 250\n',
];

const edit = fc.tuple(fc.nat(), fc.constantFrom(0, 0, 1, 2, 8), fc.constantFrom('', ...PIECES));
const mutated = fc.tuple(fc.constantFrom(...SEEDS), fc.array(edit, { maxLength: 8 })).map(([seed, edits]) =>
  edits.reduce((text, [place, cut, piece]) => {
    const at = place % (text.length + 1);
    return text.slice(0, at) + piece + text.slice(at + cut);
  }, seed),
);
const marks = fc
  .string({ unit: fc.constantFrom(...'X/-F0123456789S()  ,'), maxLength: 40, size: 'max' })
  .map((text) => `Al\t${text}`);
const options = fc.record({
  partial: fc.boolean(),
  scoring: fc.constantFrom('traditional', 'current-frame', 'no-tap'),
});

async function scoresOrRefuses(input, { partial, scoring }) {
  const board = await readResults(input, { partial, scoring }).catch((error) => error);
  if (board instanceof Error || !board.players) {
    expect(board).toBeInstanceOf(BowlingError);
    expect(JSON.stringify(board.problems)).not.toMatch(/undefined|NaN|line 0|"line":0/);
    return;
  }
  expect(board.players.length).toBeGreaterThan(0);
  for (const { frames, complete, score } of board.players.flatMap((player) => player.games)) {
    if (frames.length === 0) continue;
    const expected = naive(
      frames.flatMap((frame) => frame.balls),
      scoring,
    );
    expect(expected).toMatchObject(complete ? { score } : { verdict: 'unfinished' });
  }
  expect(await render(board, 'classic')).toMatch(/^Frame.*\n.+\nPinfalls/);
}

test.each([
  ['damaged files', mutated],
  ['marks', marks],
  ['bytes', fc.uint8Array({ maxLength: 40 })],
])(
  '%s give a right scoreboard or a BowlingError',
  (_, inputs) => fc.assert(fc.asyncProperty(inputs, options, scoresOrRefuses), runs),
  NO_TIME_LIMIT,
);
