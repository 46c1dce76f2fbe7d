// Any table comes in, however strange, once a person has pointed at its scores and named its columns.
import fc from 'fast-check';
import { deskWith, file, meaning, onRows, scoresOn, tableOf, viewOf } from '../support/table.js';
import { workbookOf } from '../support/workbook.js';
import { casesOf } from '../support/naive.js';

const RUNS = casesOf(120, 'TABLE_RUNS');

const NAMES = ['Ana Ruiz', 'Bo', 'Çelik', 'Di Lorenzo', 'Eero', 'Fumiko', 'Gus', "O'Hara"];
const WORDS = ['Qhel', 'Zorv', 'Ünna', 'Плет', 'Kwim', 'Vrusk', '泉山', 'Ixo Tal', 'Jolb'];
const TITLES = ['Vrusk kwim zorv', 'Qhel 12', 'Ünna 2026-03-05', 'Zorv, Ixo'];

const some = (values, minLength, maxLength) => fc.shuffledSubarray(values, { minLength, maxLength });

const anyPage = fc.record({
  names: some(NAMES, 2, NAMES.length),
  words: some(WORDS, WORDS.length, WORDS.length),
  games: fc.integer({ min: 1, max: 4 }),
  numbersGames: fc.boolean(),
  others: some(['rank', 'club', 'sum', 'mean'], 0, 3),
  figures: fc.infiniteStream(fc.integer({ min: 100, max: 279 })),
  order: fc.infiniteStream(fc.nat()),
  titles: some(TITLES, 0, 3),
  footers: some(TITLES, 0, 2),
  hasHeader: fc.constantFrom(true, true, true, false),
  beside: fc.constantFrom('left', 'right', undefined),
  hasTableBelow: fc.boolean(),
  separator: fc.constantFrom('\t', ',', ';', 'a workbook'),
});

function shuffled(items, order) {
  const keys = new Map(items.map((item) => [item, order.next().value]));
  return items.toSorted((a, b) => keys.get(a) - keys.get(b));
}

/** Its rows, the block that holds the scores, and what each column of that block is. */
function pageOf({
  names,
  words,
  games,
  numbersGames,
  others,
  figures,
  order,
  titles,
  footers,
  hasHeader,
  beside,
  hasTableBelow,
}) {
  const scores = names.map(() => Array.from({ length: games }, () => figures.next().value));
  const sumOf = (row) => scores[row].reduce((sum, score) => sum + score);
  const cellsOfOthers = {
    rank: (row) => row + 1,
    club: (row) => words[row % 2],
    sum: sumOf,
    mean: (row) => Math.floor(sumOf(row) / games),
  };
  const columns = shuffled(
    [
      { means: 'Player', heading: words[0], cell: (row) => names[row] },
      ...scores[0].map((_, game) => ({
        means: `Game ${game + 1}`,
        heading: numbersGames ? `${words[1]} ${game + 1}` : words[1 + game],
        cell: (row) => scores[row][game],
      })),
      ...others.map((kind, at) => ({ means: 'ignore', heading: words[5 + at], cell: cellsOfOthers[kind] })),
    ],
    order,
  );
  const own = [
    ...(hasHeader ? [columns.map(({ heading }) => heading)] : []),
    ...names.map((_, row) => columns.map(({ cell }) => cell(row))),
  ];
  const another = (row) => (row === 0 ? [words[8], words[7]] : [NAMES[row - 1], figures.next().value]);
  const withAnother = own.map((cells, row) => {
    if (beside === 'left') return [...another(row), '', ...cells];
    return beside ? [...cells, '', ...another(row)] : cells;
  });
  const below = hasTableBelow ? [[], another(0), another(1), another(2)] : [];
  const left = beside === 'left' ? 3 : 0;
  return {
    rows: [...titles.map((title) => [title]), ...withAnother, ...footers.map((footer) => [footer]), ...below],
    block: onRows('keepOnly', titles.length + 1, titles.length + own.length, [
      left,
      left + columns.length - 1,
    ]),
    choices: shuffled(
      columns.map(({ means }, at) => meaning(left + at, means)),
      order,
    ),
    scores: Object.fromEntries(names.map((name, row) => [name, scores[row]])),
  };
}

function contentOf(rows, separator) {
  if (separator === 'a workbook') return workbookOf(rows);
  const asCell = (cell) => (String(cell).includes(separator) ? `"${cell}"` : cell);
  return rows.map((cells) => `${cells.map(asCell).join(separator)}\n`).join('');
}

const cellsOf = ({ rows }) => rows.map(({ line, cells }) => [line, ...cells].join('|').replace(/\|+$/, ''));
const keptOf = ({ rows, headerLine }) => ({
  headerLine,
  leftOut: rows.filter(({ leftOutAs }) => leftOutAs === 'as you asked'),
});

test(
  'the right scores come out after a selection and a choice for each column, and no step does more than it names',
  () =>
    fc.assert(
      fc.asyncProperty(anyPage, async (given) => {
        const { rows, block, choices, scores } = pageOf(given);
        const desk = await deskWith(await contentOf(rows, given.separator));
        const { files } = desk.work;
        const asWritten = rows.flatMap((cells, at) => (cells.length > 0 ? [at + 1, ...cells].join('|') : []));
        const splitsOtherwise = ![undefined, given.separator].includes((await tableOf(desk)).separator);
        if (splitsOtherwise) await desk.run({ kind: 'separator', file, separator: given.separator });
        expect(cellsOf(await tableOf(desk))).toEqual(asWritten);

        await desk.run(block);
        let before = await tableOf(desk);
        const named = new Map();
        for (const choice of choices) {
          await desk.run(choice);
          named.set(choice.column, choice.meaning);
          const after = await tableOf(desk);
          expect(cellsOf(after)).toEqual(asWritten);
          expect(keptOf(after)).toEqual(keptOf(before));
          expect([...named.keys()].map((column) => after.meanings[column])).toEqual([...named.values()]);
          before = after;
        }
        expect(desk.work.files).toBe(files);
        expect(desk.history.past.length).toBeLessThanOrEqual(choices.length + 2);
        expect((await viewOf(desk)).problems.filter(({ severity }) => severity === 'error')).toEqual([]);
        expect(await scoresOn(desk)).toEqual(scores);
      }),
      { seed: Number(process.env.TABLE_SEED ?? 43), numRuns: RUNS },
    ),
  RUNS * 500,
);
