// What each kind of sheet draws on paper: its rules, boxes, circles and shades, and where its words stand.
import { drawingOf, expectToLookAsKept, rulesOf } from '../support/drawing.js';
import { JEFF } from '../support/files.js';
import { written } from '../support/sheets.js';
import { scratch } from '../../integration-test/command.js';

const MARGIN = 36;
const BOARDS = 'fixtures/scoreboards';
const SEASON = 'fixtures/season/league.yaml';
const LONG_NAME = 'Alexandria Maria de los Angeles Wolfeschlegelstein Fitzgerald-Montgomery';
const LONG_DATE = 'Thursday the third of September at the Greater Springfield Lanes';

const folder = scratch({
  'log.csv': `Date,Player,Hdcp,Marks,Total\n${LONG_DATE},${LONG_NAME},10,${JEFF},\n10 Sep,Борис 山田,12,,151\n`,
});

const SHEETS = {
  sample: 'fixtures/sample.tsv',
  'long-names': `${folder}/log.csv`,
  wall: `${BOARDS}/party.tsv --wall`,
  blank: 'blank Ada --players 2 --games 2',
  'league-night': `${BOARDS}/league-night.csv`,
  'teams-with-frames': `${BOARDS}/frames.tsv --rank`,
  tournament: `${BOARDS}/tournament.csv --handicap 90 --basis 220 --rank-by handicap`,
  log: `${BOARDS}/log.csv --player Ada --stats`,
  standings: 'league standings fixtures/league/league.yaml',
  recap: `league recap ${SEASON} --week 1`,
  'lane-sheet': `league recap ${SEASON} --week 4`,
  schedule: `league schedule ${SEASON}`,
  averages: `league averages ${SEASON}`,
  bowler: `league bowler ${SEASON} Cat`,
};

const drawn = async (command) => drawingOf(await written(`${command} -f pdf`));

/** Two things may touch by this much, which no printer shows. */
const SLACK = 0.1;
const overlap = (a, b) =>
  a.left < b.right - SLACK &&
  b.left < a.right - SLACK &&
  a.top < b.bottom - SLACK &&
  b.top < a.bottom - SLACK;
const holds = (outer, inner) =>
  outer.left <= inner.left + SLACK &&
  outer.right >= inner.right - SLACK &&
  outer.top <= inner.top + SLACK &&
  outer.bottom >= inner.bottom - SLACK;

describe.each(Object.entries(SHEETS))('%s', (name, command) => {
  let pages;
  beforeAll(async () => (pages = await drawn(command)));

  test('looks as it is kept', () => expectToLookAsKept(pages, `test/sheets/drawings/${name}`));

  test('has no word across a rule, another word or a side margin', () => {
    for (const page of pages) {
      const { words, width, height } = page;
      const obstacles = [...rulesOf(page), ...words];
      const inside = { left: MARGIN, right: width - MARGIN, top: MARGIN, bottom: height };
      const isMisplaced = (word) =>
        !holds(inside, word) || obstacles.some((other) => other !== word && overlap(word, other));
      expect(words.length).toBeGreaterThan(10);
      expect(words.filter(isMisplaced)).toEqual([]);
    }
  });
});

describe('in a grid', () => {
  let page;
  beforeAll(async () => ([page] = await drawn('marks "X 7/ 9- X -8 S8/ F6 X X X81"')));

  /** The nearest rule on each side of a word. */
  function cellAround({ left, right, top, bottom }) {
    const upright = rulesOf(page).filter((rule) => rule.top <= top && rule.bottom >= bottom);
    const level = rulesOf(page).filter((rule) => rule.left <= left && rule.right >= right);
    return {
      left: Math.max(...upright.map((rule) => rule.left).filter((x) => x <= left)),
      right: Math.min(...upright.map((rule) => rule.left).filter((x) => x >= right)),
      top: Math.max(...level.map((rule) => rule.top).filter((y) => y <= top)),
      bottom: Math.min(...level.map((rule) => rule.top).filter((y) => y >= bottom)),
    };
  }
  const wordsIn = (area) => page.words.filter((word) => holds(area, word));
  const textIn = (area) => wordsIn(area).map(({ text }) => text);
  const headings = () => page.words.filter(({ bottom }) => bottom === wordNamed('Total').bottom);
  const wordNamed = (name) => page.words.find(({ text }) => text === name);

  /** What stands below a frame's number, down to the foot of the game. */
  function frame(heading) {
    const { left, right, bottom } = cellAround(heading);
    return { left, right, top: bottom, bottom: cellAround(wordNamed('20')).bottom };
  }

  test('each frame has its marks and its running total under its number', () => {
    expect(headings().map((heading) => [heading.text, ...textIn(frame(heading))].join(' '))).toEqual([
      ...['1 X 20', '2 7 / 39', '3 9 - 48', '4 X 66', '5 - 8 74', '6 8 / 84', '7 F 6 90', '8 X 120'],
      ...['9 X 148', '10 X 8 1 167', 'Total 167'],
    ]);
  });

  test("each frame's last ball has a box of its own, in the top right corner", () => {
    for (const whole of headings().slice(0, 10).map(frame)) {
      const [lastBall, total] = wordsIn(whole).slice(-2);
      const box = cellAround(lastBall);
      expect(textIn(box)).toEqual([lastBall.text]);
      expect(box.right).toEqual(expect.closeTo(whole.right));
      expect(box.top).toEqual(expect.closeTo(whole.top));
      expect(box.bottom).toBeLessThan(total.top);
    }
  });

  test('the split alone is circled', () => {
    const circles = page.shapes.filter(
      ({ steps, stroke }) => stroke && steps.some(({ letter }) => letter === 'C'),
    );
    expect(circles.map(textIn)).toEqual([['8']]);
    expect(holds(frame(headings()[5]), circles[0])).toBe(true);
  });

  test('in grey too, a strike is darker than a spare, and that than an open frame', () => {
    const fillsOf = (mark) =>
      page.shapes.filter((shape) => shape.fill && textIn(shape).join() === mark).map(({ fill }) => fill);
    const lightness = (color) => parseInt(color.slice(3, 5), 16) / 255;
    expect(fillsOf('X').map((fill) => lightness(fill) < 0.3)).toEqual(Array(5).fill(true));
    expect(fillsOf('/').map((fill) => lightness(fill) > 0.6 && lightness(fill) < 0.85)).toEqual([true, true]);
    expect(['9', '-', 'F', '6'].flatMap(fillsOf)).toEqual([]);
  });
});
