// The command and the library print the same, in every format and with every option.
import { readFileSync } from 'node:fs';
import { readResults, render } from '../../src/index.js';
import { printedText } from '../support/printed.js';
import { written } from '../support/sheets.js';

const OPTIONS = [
  ['league-night.csv', '', {}],
  ['league-night.csv', '--rank', { rank: true }],
  ['league-night.csv', '--rank-by handicap --wall', { rankBy: 'handicap', wall: true }],
  [
    'frames.tsv',
    '--rank-by average --title Final --paper a4',
    { rankBy: 'average', title: 'Final', paper: 'a4' },
  ],
  ['tournament.csv', '--handicap 90% --basis 220 --rank', { handicap: 90, basis: 220, rank: true }],
  ['log.csv', '--player Ada --games 11', { player: 'Ada', games: 11 }],
  [
    'party.tsv',
    '--partial --scoring traditional --strict',
    { partial: true, scoring: 'traditional', strict: true },
  ],
];

describe.each(['table', 'classic', 'json', 'csv', 'html', 'pdf', 'xlsx'])('%s', (format) => {
  const stats = format !== 'csv';
  const textOf = (output) =>
    typeof output === 'string' || !/pdf|xlsx/.test(format)
      ? String(output)
      : printedText(Buffer.from(output), format);

  test.each(OPTIONS)('of %s %s', async (name, flags, options) => {
    const path = `fixtures/scoreboards/${name}`;
    const expected = await textOf(await written(`${path} ${flags} -f ${format}${stats ? ' --stats' : ''}`));
    const { rank, rankBy, handicap, basis, ...others } = options;
    const givenToReading = render(await readResults(readFileSync(path), options), format, {
      ...others,
      stats,
    });
    const givenToRender = render(await readResults(readFileSync(path), others), format, {
      ...others,
      rank,
      rankBy,
      handicap,
      basis,
      stats,
    });
    expect(await textOf(await givenToReading)).toBe(expected);
    expect(await textOf(await givenToRender)).toBe(expected);
  });
});

test.each([
  { games: '1' },
  { games: 0 },
  { encoding: 'klingon' },
  { sheet: {} },
  { player: 7 },
  { columns: { A: 1 } },
  { handicap: '90', basis: 220 },
])('the option %j is a RangeError', (options) =>
  expect(readResults('Player,G1\nAl,150', options)).rejects.toThrow(RangeError),
);
