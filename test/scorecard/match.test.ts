import { leave, nextGame, roll } from '../../src/scorecard/actions.js';
import { toResultFile } from '../../src/scorecard/download.js';
import { substitute } from '../../src/scorecard/match-actions.js';
import { matchScoreOf } from '../../src/scorecard/match-score.js';
import { remarksOnMatch } from '../../src/scorecard/match-words.js';
import { playerNamed } from '../../src/scorecard/night.js';
import { fromResultFile } from '../../src/scorecard/open.js';
import { turnOf } from '../../src/scorecard/turns.js';
import { linkedNight } from '../support/match.js';

const bowler = (name) => ({ name, average: 150 });
const matchOf = (owls = ['Al'], week = {}) =>
  linkedNight({
    name: 'Singles',
    lineup: 1,
    teams: [
      { name: 'Owls', bowlers: owls.map(bowler) },
      { name: 'Foxes', bowlers: [bowler('Bo')] },
    ],
    substitutes: [bowler('Sue')],
    weeks: [{ matches: [{ teams: ['Owls', 'Foxes'] }], ...week }],
  });

/** Everybody bowls strikes to the end of the game. */
const finished = (night) => (turnOf(night) ? finished(roll(night, 10)) : night);
const replace = (night, name, other) => substitute(night, playerNamed(night, name), other);

/** Each bowler's Total cells in the download. */
function totalsIn(night) {
  const rows = toResultFile(night)
    .match(/^(?:Owls|Foxes).*/gm)
    .map((row) => row.split('\t'));
  return rows.reduce((all, cells) => ({ ...all, [cells[1]]: [...(all[cells[1]] ?? []), cells.at(-1)] }), {});
}

test('an absence is that of whoever last had the place', async () => {
  const second = replace(nextGame(finished(leave(await matchOf(), 0))), 'Al', 'Sue');
  const third = nextGame(leave(finished(second), playerNamed(second, 'Sue')));
  expect(totalsIn(third)).toMatchObject({ Al: ['A', '', ''], Sue: ['', '300', 'A'] });
});

test('a bowler who was replaced can take the place back', async () => {
  const second = replace(nextGame(finished(await matchOf())), 'Al', 'Sue');
  const third = replace(nextGame(finished(second)), 'Sue', 'Al');
  expect(totalsIn(finished(third))).toMatchObject({ Al: ['300', '', '300'], Sue: ['', '300', ''] });
});

test('a game that is left counts its pins, and a tenth of the absent score for each frame not begun', async () => {
  const hurt = leave(
    [10, 10, 7].reduce((night, ball) => roll(night, ball, 0), await matchOf()),
    0,
  );
  // 27, 17 and 7, and seven tenths of 140.
  expect(totalsIn(hurt).Al).toEqual(['i149']);
  const content = toResultFile(hurt).replace('i149', 'i160');
  expect(totalsIn((await fromResultFile({ name: 'night', content }, 'traditional')).night).Al).toEqual([
    'i160',
  ]);
});

test('a roster with a bowler too many gets a remark, and no points', async () => {
  const night = finished(await matchOf(['Al', 'Cy']));
  const score = matchScoreOf(night);
  expect([remarksOnMatch(night, score), score.sides[0].points]).toEqual([
    [expect.stringContaining('Owls has 2 bowlers for 1 place')],
    [],
  ]);
});

test('one whom the week lists as absent is absent from the start', async () => {
  expect(totalsIn(await matchOf(['Al'], { absent: ['Al'] })).Al).toEqual(['A']);
});
