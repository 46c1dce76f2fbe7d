import { Scorecard } from '../support/scorecard.js';

const { open } = Scorecard;

/** Al, on line 3, has bowled a strike. Bo, on line 4, is absent. */
function downloadOfMatch() {
  const match = Scorecard.of([], { date: '2026-09-10' }).setUpMatch(['Owls', 'Foxes'], 1);
  return match.fill('Owls', 1, 'Al', 20).fill('Foxes', 1, 'Bo', 35).leave('Bo').bowl([10]).download();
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
  const { page, messages } = await open(withCell(downloadOfMatch(), line, heading, value));
  expect(messages).toContain(`night:${line}: warning: ${warning} when the scorecard saved it\n`);
  expect(page.names()).toHaveLength(2);
});

test('a corrected ball is taken with no warning', async () => {
  const { page, messages } = await open(withCell(downloadOfMatch(), 3, 'Marks', '7/'));
  expect(page.balls('Al')).toEqual([7, 3]);
  expect(messages).toBe('');
});

test('a download gets no warning for a late player, whose cells are empty', async () => {
  const { page } = await open('Team\tPlayer\tHdcp\tMarks\nOwls\tAl\t20\tX 7/\n');
  const download = page.add('Bo').bowl([7], 'Bo').download();
  expect((await open(download)).messages).toBe('');
});

test('an absence that is typed in gets a warning', async () => {
  const content = withCell(withCell(downloadOfMatch(), 3, 'Marks', ''), 3, 'Total', 'A');
  expect((await open(content)).messages).toContain(
    'night:3: warning: Al: the scorecard saved no such score\n',
  );
});
