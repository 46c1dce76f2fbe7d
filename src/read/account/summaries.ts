// Rows of sums and averages, which stand among the players of many a sheet.
import type { Header } from '../layout/layout.js';
import type { ResultLine } from '../layout/result-line.js';

const SUM_WORD = /total|sum|average|avg/i;
const FIGURE_WORD = /handicap|hd?cp|scratch|points|pins|series/i;
const ONLY_SUCH_WORDS = new RegExp(
  `^(?:(?:${SUM_WORD.source}|${FIGURE_WORD.source}|team|grand|sub|game|won|with|w)s?\\W*)+$`,
  'i',
);

/** In a name's place, "Handicap" is a label. In another cell it may be the kind of league. */
const isLabel = (text: string, asName: boolean): boolean =>
  /\btotals?:?$/i.test(text) ||
  ((SUM_WORD.test(text) || (asName && FIGURE_WORD.test(text))) &&
    text.length < 30 &&
    ONLY_SUCH_WORDS.test(text));

/** The sum of each game's column, over some rows. */
interface Tally {
  rows: number;
  readonly sums: number[];
}

const emptyTally = (): Tally => ({ rows: 0, sums: [] });

/** One figure can be such a sum by chance. */
const addsUp = (figures: readonly number[], { rows, sums }: Tally): boolean =>
  rows > 1 && figures.filter(Boolean).length > 1 && figures.every((figure, at) => figure === sums[at]);

/** Says what kind of row this is, if it is no player's. It must see every row, in order. */
export function summaryFinder({ kind, player }: Header): (result: ResultLine) => string | undefined {
  const everyone = emptyTally();
  let group = emptyTally();
  let team: string | undefined;
  return ({ name, values, facts }) => {
    if (kind === 'ball') return /^(?:team |grand )?totals?$/i.test(name) ? 'a row of totals' : undefined;
    if (kind === 'game' && values.some(Boolean)) return undefined;
    const labels = name === '' || player ? (facts?.cells ?? []) : [name];
    const figures = values.map((cell) => Number(/\d+/.exec(cell) ?? 0));
    const holdsFigures = [...values, ...(facts?.sums.map(({ cell }) => cell) ?? [])].some((cell) =>
      /\d/.test(cell),
    );
    const summary =
      holdsFigures &&
      (labels.some((label) => isLabel(label, !player)) ||
        addsUp(figures, group) ||
        addsUp(figures, everyone));
    if (summary || !figures.some(Boolean) || (facts?.team ?? team) !== team) group = emptyTally();
    team = facts?.team ?? team;
    if (summary) return 'a row of sums or averages';
    for (const tally of figures.some(Boolean) ? [group, everyone] : []) {
      tally.rows++;
      figures.forEach((figure, at) => (tally.sums[at] = (tally.sums[at] ?? 0) + figure));
    }
    return undefined;
  };
}
