import { readFileSync } from 'node:fs';
import { readResults, render } from '../../src/index.js';
import { ballLines, JEFF, JOHN, placesOf, problemsOf, SAMPLE, scoresOf } from '../support/files.js';

const FRAMES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const BALL_COLUMNS = [...FRAMES.flatMap((frame) => [`F${frame}B1`, `F${frame}B2`]), 'F10B3'];
const lines = (text) => `${text.replaceAll(' | ', '\n')}\n`;

test.each([
  ['Bowler,Game #1,Game #2 | Al,150,160', 'Al,150,160'],
  [
    'Player,Scratch Game 1,Game 1 with handicap,Game 2 (scratch),High game | Al,150,180,160,160',
    'Al,150,160',
  ],
  ['Player,Game 1,Game 1 Scratch | Al,180,150', 'Al,150'],
  ['Player,Score,Scr | Al,180,150', 'Al,150'],
  ['Player,G1,G2,G3,G4,G5 | Al,b,Blind,ABS,b130,150', 'Al,150'],
  ['Player,Present,G1 | Al,yes,150 | Bo,no,A', 'Al,150'],
  ['Season,Week,Player,Game,Score | 2025,1,Al,2,160 | ,1,Al,1,150 | 2026,1,Al,1,120', 'Al,150,160,120'],
  ['Team,Player,G1 | Ray,Ray,150 | Ray,Al,140 | Ray,Bo,130', 'Ray,150,Al,140,Bo,130'],
  ['Player,G1 | Player,G1 | Al,150', 'Al,150'],
  ['Elm Bowl 2026 |  | Player Score | Al 150', 'Al,150'],
  ['Bowler,1,2,3 | Al,150,160,170', 'Al,150,160,170'],
  ['Player 1 2 3 | Al 150 160 170', 'Al,150,160,170'],
  ['Last name,First name,G1 | Ray,Al,150', 'Al Ray,150'],
  ['Name,Surname,G1 | Al Ray,Ray,150', 'Al Ray,150'],
  ['Player,First name,Surname,G1 | Ace,Al,Ray,150', 'Ace,150'],
  ['Player,Last,Game 1 | Al,140,150', 'Al,150'],
  ['Player,Games,,Total | Player,1,2,Total | Al,150,160,310', 'Al,150,160'],
  ['Player,Game,Score | Al,2,160 | Al,3,170 | Al,1,150', 'Al,150,160,170'],
  ['Player,Game,Score | Al,2,160 | Al,3,170 | Al,1,150 | Al,2,120', 'Al,160,170,150,120'],
  ['Player,Game,Score | Al,1,150 | Bo,2,120 | Al,3,170', 'Al,150,170,Bo,120'],
  ['Player,Game,Score | Al,42,160 | Al,40,170', 'Al,160,170'],
  ['Player,Game,Score | Al,1,150 | Al,2, | Al,3,170', 'Al,150,170'],
  ['Week,Player,Game,Score,Series | 1,Al,2,160,310 | ,Al,1,150, | 2,Al,1,120,120', 'Al,150,160,120'],
  ['Player,Game,Score,Series | Al,1,150, | Al,2,160,310 | Al,1,120,120', 'Al,150,160,120'],
  ['Player,Score,Hdcp,Total | Al,150,30,180', 'Al,150'],
  ['Player,Hdcp,G1,G2,Series,Total | Al,60,150,160,310,370', 'Al,150,160'],
  ['Player,G1,G2,G3,G4,Series | Al,a150,v120,i173,100,543', 'Al,100'],
  ['Player;G1;G2;G3;G4;Series | Al;250;260;270;280;1.060', 'Al,250,260,270,280'],
  ['Player,Game 1,Game 2,Summe,High,Age | Al,100,110,210,110,45', 'Al,100,110'],
  ['Player,G1 | Sub,150 | Won,160', 'Sub,150,Won,160'],
  ['Team,Player,Game 1 | Pin Pals,, | ,Al,150', 'Al,150'],
  ['Week,Team,Player,G1 | 1,Reds,Al,150 | 2,Blues,Al,160', 'Al,150,160'],
  [`Player,${BALL_COLUMNS} | Al,10,0,${'9,0,'.repeat(9)}0 | Al,${'9,0,'.repeat(10)}NA`, 'Al,100,90'],
  [`Player\tPins | ${'Al 10 | Al\t10 | '.repeat(6)}`, 'Al,300'],
  [`${'Al Ray\t10 | Al Ray 10 | '.repeat(6)}`, 'Al Ray,300'],
])('%s', async (text, scores) => {
  const board = await readResults(lines(text));
  expect(scoresOf(board).join()).toEqual(scores);
  expect(board.warnings).toEqual([]);
});

test.each([
  ['Player,Score | Al,10 | Al,7', 'bad-header 1'],
  ['Player,Frame,1st,2nd | Al,1,7,2', 'bad-header 1'],
  ['Player,Frame,Score | Al,1,20 | Al,2,39', 'bad-header 1'],
  ['Player,Hdcp,Total | Al,30,180', 'bad-header 1'],
  ['Player,Spiel 1,Spiel 2,Total | Al,150,160,310', 'bad-header 1'],
  [
    `Player,${FRAMES.slice(1).map((frame) => `Frame ${frame}`)},Total | Al,${'X,'.repeat(9)}300`,
    'bad-header 1',
  ],
  [`Namn,${FRAMES} | Al,${JEFF.split(' ')}`, 'bad-header 1'],
  [`Namn\tKäglor | ${SAMPLE}`, 'bad-header 1'],
  ['Player,Game 1,Extra,Game 2 | Al,150,160,170 | Bo,150,165,170', 'unread-score 2'],
  ['Player,Game 1,Game 2,Note | Al,,150,160', 'unread-score 2'],
  ['Player,Game 1,Game 2,Points | Al,150,3', 'unread-score 2'],
  ['Player,Game 1,Game 2 | Al,150,160 | Bo 150,,', 'unread-score 3'],
  ['Player Game 1 Game 2 | Bowler 2 150', 'unread-score 2'],
  [`Player,Marks,Second | Al,${JEFF},${JOHN}`, 'unread-score 2'],
  ['Lane,Player,Game 1 | 7,Al,150 | 7;Bo;160', 'bad-line 3'],
  [`Player,${FRAMES} | Al,${JEFF.split(' ')} | Bo ${JOHN}`, 'bad-line 3'],
  ['Player,Game,Score | Al,1,150 | Al,3,170', 'game-gap 3'],
  ['Player,G1,G2 | Al,100,110 | Bo,120,130 | Pin Pals,220,240', 'doubtful-entry 4'],
  ['Team,Player,G1 | Reds,Al,100 | Team total,,100', 'skipped-line 3'],
  ['Team,Player,G1,G2 | A,Al,100,110 | B,Bo,120,130 | ,All,220,240', 'doubtful-entry 4'],
  ['Player,G1,G2 | Al,200,110 | Bo,120,130 | Pin Pals,320,240', 'skipped-line 4'],
  ['Player,G1 | Al,100 | Bo,120 | Reds,220 | Cy,90 | Di,80 | Blues,170', 'skipped-line 4'],
  ['Team,Player,G1 | Reds,Al,100 | Reds,Bo,120 | Reds,Reds,250', 'skipped-line 4'],
  ['Player,G1,G2 | Al,150,160 | Won,1,0', 'doubtful-entry 3'],
  ['Player,1,2,3 | Al,150,160,170 | Bowler,1,2,3', 'doubtful-entry 3'],
  ['Player,G1,G2 | Al,150,160 | Bowler,G1,G2 | Bo,120,130', 'skipped-line 3'],
  ['Player,Avg,G1,G2 | Al,150,160', 'unread-score 2'],
  ['Player,Present,G1 | Al,yes,150 | Bo,no,140', 'doubtful-entry 3'],
  ['Player,Status,G1 | Al,,150 | Bo,blind,140', 'doubtful-entry 3'],
  ['Player,G1 | Al,100 | Average,100.5', 'skipped-line 3'],
  ['Player,G1,G2 | Al,100,110 | Al,100,110', 'repeated-results 3'],
  ['Player,G1,G2 | Al,a301,110', 'bad-total 2'],
  ['Player,Score,Series | Al,150,150 | Bo,,160', 'bad-line 3'],
  ['name: Monday | teams: |   - name: Reds', 'not-results undefined'],
  [`Team,Player,Pins | Reds,Al,10 | ${'Blues,Al,10 | '.repeat(11)}`, 'two-teams 3'],
  ['Al\tten', 'bad-pinfall 1'],
  ['10 | 7 | 3', 'bad-name 1'],
])('%s gets one message', async (text, place) => {
  expect(await placesOf(lines(text))).toEqual([place]);
});

test('a wrong sum is an error under Total, and a warning under a looser heading', async () => {
  const severities = ['Total', 'Tot'].map(
    async (heading) => (await problemsOf(`Player,G1,${heading}\nAl,150,151`))[0].severity,
  );
  expect(await Promise.all(severities)).toEqual(['error', 'warning']);
});

test.each([
  ['Player,Score | Al,10', { columns: { score: 'Score' } }, 'Al,10'],
  ['Player,Game 1,,Game 3 | Al,150,160,170', { columns: { 'column 3': 'Game 2' } }, 'Al,150,160,170'],
  ['Player,Pins | Al,150', { columns: { Pins: 'Score' } }, 'Al,150'],
  ['Score | 150 | 160', { player: 'Al' }, 'Al,150,160'],
  [`${JEFF} | ${JOHN}`, { player: 'Al' }, 'Al,167,151'],
  ['10 | '.repeat(12), { player: 'Al' }, 'Al,300'],
])('%s with %j', async (text, options, scores) => {
  const board = await readResults(lines(text), options);
  expect(scoresOf(board).join()).toEqual(scores);
  expect(board.warnings).toEqual([]);
});

test('an option that is mistyped does not pass', async () => {
  await expect(readResults(SAMPLE, { columns: { Namn: 'Playr' } })).rejects.toThrow(RangeError);
  expect(await placesOf(SAMPLE, { columns: { Namn: 'Player' } })).toEqual(['unused-option undefined']);
});

test('the same file twice gets a warning', async () => {
  const file = { name: 'a', content: SAMPLE };
  expect(await problemsOf([file, file])).toMatchObject([{ code: 'repeated-results', severity: 'warning' }]);
});

test.each(['table', 'html', 'pdf', 'json'])('our own %s is not taken for results', async (format) => {
  expect(await problemsOf(await render(await readResults(SAMPLE), format))).toMatchObject([
    { code: 'not-results' },
  ]);
});

describe('a stated scoring system', () => {
  const nines = ballLines('Al', Array(12).fill(9));
  const stated = `# scoring: no-tap\n${nines}`;

  test.each(['csv', 'xlsx'])('comes back from %s', async (format) => {
    const board = await readResults(await render(await readResults(nines, { scoring: 'no-tap' }), format));
    expect(board.scoring).toBe('no-tap');
    expect(scoresOf(board)).toEqual([['Al', 300]]);
  });

  test.each(['"# Scoring: No Tap"\t', '#scoring:no-tap,,', '# scoring:\tno-tap'])(
    'may be saved as %j',
    async (line) => {
      expect(scoresOf(await readResults(`${line}\n${nines}`))).toEqual([['Al', 300]]);
    },
  );

  test('is not overruled, mistyped or spread to another file in silence', async () => {
    expect(await placesOf(stated, { scoring: 'traditional' })).toEqual(['scoring-conflict 1']);
    expect(await placesOf(`# scoring: no-tab\n${SAMPLE}`)).toEqual(['skipped-line 1']);
    const files = [stated, readFileSync('fixtures/zero.tsv')].map((content, name) => ({
      name: `${name}`,
      content,
    }));
    expect(await placesOf(files)).toEqual(['scoring-conflict 1']);
    expect(await placesOf(files, { scoring: 'no-tap' })).toEqual([]);
  });

  test('is suggested where it would make the file legal', async () => {
    expect((await problemsOf(nines))[0].hint).toContain('--scoring no-tap');
    expect((await problemsOf('Al\t7\nAl\t7\n'))[0].hint).not.toContain('--scoring');
  });
});

test.each(['csv', 'xlsx'])('a name that begins as a remark does comes back from %s', async (format) => {
  const board = await readResults("Player,Score\n'# 1 Ann,150\nBo,160\n");
  expect(scoresOf(await readResults(await render(board, format)))).toEqual([
    ['# 1 Ann', 150],
    ['Bo', 160],
  ]);
});
