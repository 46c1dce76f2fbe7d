import { dayAndTime, minutesOf } from '../../src/read/dates.js';

test.each([
  ['2026-09-10 19:30', '2026-09-10', '19:30'],
  ['2026-09-10T19:30:00+01:00', '2026-09-10', '19:30'],
  ['2026/09/10 7:05:11 PM EST', '2026/09/10', '19:05'],
  ['10.09.2026 19.30 Uhr', '10.09.2026', '19:30'],
  ['10/09/2026 à 19h30', '10/09/2026', '19:30'],
  ['9/10/26 1930', '9/10/26', '19:30'],
  ['Sep 10 at 7pm', 'Sep 10', '19:00'],
  ['10 Sep 7.30 p.m.', '10 Sep', '19:30'],
  ['10 Okt 2026, 19.30', '10 Okt 2026', '19:30'],
  ['Thursday, September 10th, 2026 12:15 AM', 'Thursday, September 10th, 2026', '00:15'],
  ['7:05 PM, 9/10/2026', '9/10/2026', '19:05'],
])('%s is %s at %s', (cell, day, clock) => {
  const [hours, minutes] = clock.split(':').map(Number);
  expect(dayAndTime(cell).day).toBe(day);
  expect(minutesOf(dayAndTime(cell).time)).toBe(60 * hours + minutes);
});

test.each([
  '10.09.2026',
  '10.09.',
  'Sep 10 2026',
  '2026 09 10',
  'Sep 10 - Sep 12',
  '9/10/26 - 9/12/26',
  'Week 3',
  '10:30',
])('%s has no time', (cell) => expect(dayAndTime(cell)).toEqual({ day: cell }));
