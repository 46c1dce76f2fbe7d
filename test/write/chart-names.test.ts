import { layOutChart } from '../../src/write/chart.js';
import { leagueIn, report } from '../support/league.js';

const NAMES = [
  "Henderson's Plumbing and Heating Supplies",
  "Henderson's Plumbing Juniors",
  '東京ボウリングクラブの皆さんと仲間たち',
];
const chartOf = (apart) => ({
  stepName: 'Week',
  steps: [1, 2],
  apart,
  bottom: 0,
  top: 8,
  lines: NAMES.map((label) => ({ label, values: [0, 0] })),
});

test.each([
  [false, 520],
  [false, 250],
  [true, 520],
  [true, 250],
])('with apart %s and width %i, each name is whole, and no two overlap', (apart, width) => {
  const { labels, height } = layOutChart(chartOf(apart), width);
  const names = labels.filter(({ align }) => align === 'left');
  expect(
    names
      .map(({ text }) => text)
      .join('')
      .replaceAll(' ', ''),
  ).toBe(NAMES.join('').replaceAll(' ', ''));
  const overlapping = names.filter(
    (a) => a.y < 0 || a.y > height || names.some((b) => a !== b && a.x === b.x && Math.abs(a.y - b.y) < 9),
  );
  expect(overlapping).toEqual([]);
});

const chartAfter = async (week) =>
  (await report('standings', ...leagueIn('fixtures/league'), { week })).sections.find(
    ({ name }) => name === 'Charts',
  )?.blocks[0];

test('one week gives no chart', async () => {
  expect(await chartAfter(1)).toBeUndefined();
});

test('a team keeps its dash and its marker, whatever its place', async () => {
  const chart = await chartAfter(2);
  const looksIn = (lines) => {
    const { paths, labels } = layOutChart({ ...chart, lines });
    const names = labels.filter(({ align }) => align === 'left').map(({ text }) => text);
    const markers = paths.filter(({ fill }) => fill).map(({ path, fill }) => path.replace(/.*m/, '') + fill);
    const dashes = paths.filter(({ width }) => width > 1).map(({ dash }) => dash);
    return Object.fromEntries(names.map((name, at) => [name, [markers[at], dashes[at]]]));
  };
  const upsideDown = chart.lines
    .toReversed()
    .map((line, at) => ({ ...line, values: chart.lines[at].values }));
  expect(looksIn(upsideDown)).toEqual(looksIn(chart.lines));
});
