// Opening a result file on the page.
import { JEFF, problemsOf, SAMPLE } from '../support/files.js';
import { Scorecard } from '../support/scorecard.js';

const { open } = Scorecard;

test('a file keeps its other columns through Open and Download, on each of its nights', async () => {
  const rows = [
    ['Week', 'Date', 'Lanes', 'Team', 'Player', 'Hdcp', 'Game', 'Marks', 'Total'],
    ['1', '10/9/26', '3-4', 'Owls', 'Al', '20', '1', JEFF, '167'],
    ['2', '17/9/26', '5-6', 'Foxes', 'Al', '22', '2', JEFF, '167'],
  ].map((cells) => cells.join('\t'));
  const download = (await open(rows.join('\n'))).page.download();
  expect(download.split('\n').slice(1, 4)).toEqual(rows);
  expect((await open(download)).page.download()).toBe(download);
});

describe('a file of balls', () => {
  const lines = SAMPLE.trim().split('\n');
  const layouts = [
    lines,
    lines.filter((line) => line.startsWith('Jeff')),
    lines.toSorted((a, b) => a[1].localeCompare(b[1])),
  ];

  test.each(layouts.map((each) => [each]))(
    "with any line doubled gets the command's message, where it has one (%#)",
    async (layout) => {
      for (const [at, line] of layout.entries()) {
        const text = layout.toSpliced(at, 0, line).join('\n');
        const { page, doubtful, messages } = await open(text);
        const [problem] = await problemsOf(text);
        if (problem?.severity === 'error')
          expect([at, !page || doubtful, messages]).toEqual([
            at,
            true,
            expect.stringContaining(`night:${problem.line}:`),
          ]);
      }
    },
  );

  test('opens where equal balls are no doubled line, since the turns are whole', async () => {
    expect(await open(`${'Al\t1\nAl\t1\nBo\t2\nBo\t2\n'.repeat(10)}Al\t1`)).toEqual({
      page: expect.anything(),
      messages: '',
    });
  });

  test('that stops anywhere opens as it is', async () => {
    const twoGames = [...lines, ...lines];
    for (let length = 1; length <= twoGames.length; length++) {
      const { page, doubtful, messages } = await open(twoGames.slice(0, length).join('\n'));
      expect(page.night().balls.length).toEqual(length);
      expect(doubtful).toBe(undefined);
      expect(messages).toBe('');
    }
  });
});

test('a download with a row doubled is in doubt', async () => {
  const text = (await open(`Al\t${JEFF}`)).page.download().replace(/^Al.*\n/m, '$&$&');
  expect(await open(text)).toMatchObject({ doubtful: true, messages: expect.stringContaining('night:4:') });
});

test.each([
  ['Player,Game 1\nAl,100', 'gives game totals'],
  [`Player,Marks,Total\nAl,${JEFF},\nBo,,a150`, 'gives game totals'],
  ['', 'no results'],
  [new Uint8Array([0x50, 0x4b, 3, 4]), 'workbook'],
])('refuses %j', async (content, reason) => {
  expect(await open(content)).toEqual({ messages: expect.stringContaining(reason) });
});

test('a player named Total is read back as a player, with a marked score too', async () => {
  const page = Scorecard.of(['Total', 'Bo']).setUpMatch(['Owls', 'Foxes'], 1).bowl([7, 2], 'Total');
  const { page: opened, messages } = await open(page.leave('Total').stateScore('Total', 1, 148).download());
  expect(opened.names()).toEqual(['Total', 'Bo']);
  expect(opened.markedScore('Total').pins).toBe(148);
  expect(messages).toBe('');
});
