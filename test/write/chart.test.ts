import { layOutChart } from '../../src/write/chart.js';

test.each([false, true])('more points stand higher, and later weeks further right (apart: %p)', (apart) => {
  const lines = [{ label: 'Reds', values: [0, 3, 4] }];
  const { paths, labels } = layOutChart({
    caption: '',
    stepName: 'Week',
    steps: [0, 1, 2],
    lines,
    bottom: 0,
    apart,
    top: 4,
  });
  const line = paths.find(({ path }) => path.split('L').length === 3);
  const points = line.path
    .slice(1)
    .split('L')
    .map((point) => point.split(' ').map(Number));
  const [[x0, y0], [x1, y1], [x2, y2]] = points;
  const heightOf = (text) => labels.find((label) => label.text === text && label.align === 'right').y;
  expect(x0 < x1).toBe(true);
  expect(x1 < x2).toBe(true);
  expect(y0 > y1).toBe(true);
  expect(y1 > y2).toBe(true);
  expect((y0 - y1) / (y0 - y2)).toBeCloseTo(3 / 4);
  expect(y0).toEqual(expect.closeTo(heightOf('0'), 0));
  expect(y2).toEqual(expect.closeTo(heightOf('4'), 0));
});
