import { addPlayer, leave, roll } from '../../src/scorecard/actions.js';
import { toResultFile } from '../../src/scorecard/download.js';
import { setUpMatch } from '../../src/scorecard/match-actions.js';
import { EMPTY_NIGHT } from '../../src/scorecard/night.js';
import { fromResultFile } from '../../src/scorecard/open.js';

const open = (content) => fromResultFile({ name: 'night', content }, 'traditional');

/** Al, on line 3, has bowled a strike. Bo, on line 4, is absent. */
function downloadOfMatch() {
  const empty = setUpMatch({ ...EMPTY_NIGHT, date: '2026-09-10' }, ['Owls', 'Foxes'], 1);
  const both = addPlayer(addPlayer(empty, 'Al', 'Owls', 20), 'Bo', 'Foxes', 35);
  return toResultFile(roll(leave(both, 1), 10, 0));
}

function withCell(download, line, heading, value) {
  const rows = download.split('\n').map((row) => row.split('\t'));
  rows[line - 1][rows[1].indexOf(heading)] = value;
  return rows.map((cells) => cells.join('\t')).join('\n');
}

test.each([
  [3, 'Hdcp', '25', 'Al: Hdcp is "25" here, but was "20"'],
  [3, 'Hdcp', '', 'Al: Hdcp is blank here, but was "20"'],
  [3, 'Team', 'Foxes', 'Al: Team is "Foxes" here, but was "Owls"'],
  [3, 'Date', '2026-09-11', 'Al: Date is "2026-09-11" here, but was "2026-09-10"'],
  [4, 'Hdcp', '0', 'Bo: Hdcp is "0" here, but was "35"'],
  [3, 'Player', 'Alan', 'Alan: Team is "Owls" here, but was blank'],
])('line %i of a download with another %s gets a warning', async (line, heading, value, warning) => {
  const { night, messages } = await open(withCell(downloadOfMatch(), line, heading, value));
  expect(messages).toContain(`night:${line}: warning: ${warning} when the scorecard saved it\n`);
  expect(night.players).toHaveLength(2);
});

test('a corrected ball is taken with no warning', async () => {
  const { night, messages } = await open(withCell(downloadOfMatch(), 3, 'Marks', '7/'));
  expect([night.balls.map(({ ball }) => ball), messages]).toEqual([[7, 3], '']);
});

test('a download gets no warning for a late player, whose cells are empty', async () => {
  const { night } = await open('Team\tPlayer\tHdcp\tMarks\nOwls\tAl\t20\tX 7/\n');
  const download = toResultFile(roll(addPlayer(night, 'Bo'), 7, 1));
  expect((await open(download)).messages).toBe('');
});

test('an absence that is typed in gets a warning', async () => {
  const content = withCell(withCell(downloadOfMatch(), 3, 'Marks', ''), 3, 'Total', 'A');
  expect((await open(content)).messages).toContain(
    'night:3: warning: Al: the scorecard saved no such score\n',
  );
});
