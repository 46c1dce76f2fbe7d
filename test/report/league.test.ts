import { textOf } from '../../src/report/document.js';
import { pointsCell } from '../../src/report/league/parts.js';

test('points print with their fractions', () => {
  expect([0, 0.25, 1.5, 12.75, 3].map(pointsCell).map(textOf)).toEqual(['0', '¼', '1½', '12¾', '3']);
});
