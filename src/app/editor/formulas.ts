// A worksheet's formulas follow the cells that a person corrects.
import FormulaParser from 'fast-formula-parser';
import { range } from '../../lists.js';
import type { Formula, Row } from '../../read/text/rows.js';

/** A row as it is now. */
export interface RowNow {
  /** The line that it came on. One that was put in lies half a line above the next. */
  readonly line: number;
  readonly cells: string[];
}

/** Columns count from 0. */
interface FormulaCell {
  readonly line: number;
  readonly column: number;
  readonly text: string;
  readonly stored: string;
}

const ADDRESS = /(?<![\w.])(\$?)([A-Z]{1,3})(\$?)(\d+)(?![\w(])/g;
const LETTERS = 26;
const DIGITS_SHOWN = 15;
/** A total of totals, of totals. A circle of formulas must end too. */
const MOST_PASSES = 8;

const columnNumber = (letters: string): number =>
  [...letters].reduce((before, letter) => before * LETTERS + letter.charCodeAt(0) - 'A'.charCodeAt(0) + 1, 0);

const columnLetters = (number: number): string =>
  number > 0
    ? columnLetters(Math.floor((number - 1) / LETTERS)) +
      String.fromCharCode('A'.charCodeAt(0) + ((number - 1) % LETTERS))
    : '';

/** As it is written for its own cell. A dollar sign holds a part of an address still. */
const ownTextOf = ({ text, down, across }: Formula): string =>
  text.replace(
    ADDRESS,
    (_, holdsColumn: string, letters: string, holdsLine: string, line: string) =>
      (holdsColumn ? letters : columnLetters(columnNumber(letters) + across)) +
      (Number(line) + (holdsLine ? 0 : down)),
  );

/** Whether the lines that it names, and those between them, hold one of these. */
function reaches({ text }: FormulaCell, lines: ReadonlySet<number>): boolean {
  const named = Array.from(text.matchAll(ADDRESS), (address) => Number(address[4]));
  return [...lines].some((line) => line >= Math.min(...named) && line <= Math.max(...named));
}

const valueOf = (cell = ''): number | string | undefined =>
  cell === '' ? undefined : isNaN(Number(cell)) ? cell : Number(cell);

/** Gives nothing for a formula that yields no figure, or that needs another worksheet. */
function calculatorFor(rows: readonly { readonly line: number; readonly cells?: readonly string[] }[]) {
  const byLine = new Map(rows.map(({ line, cells }) => [line, cells]));
  const width = rows.reduce((widest, { cells = [] }) => Math.max(widest, cells.length), 0);
  const parser = new FormulaParser({
    onCell: ({ row, col }) => valueOf(byLine.get(row)?.[col - 1]),
    onRange({ from, to }) {
      const columns = range(Math.min(to.col, width)).slice(from.col - 1);
      const within =
        from.row === to.row
          ? [byLine.get(from.row)]
          : rows.flatMap(({ line, cells }) => (line >= from.row && line <= to.row ? [cells] : []));
      return within.map((cells) => columns.map((at) => valueOf(cells?.[at])));
    },
  });
  return ({ text, line, column }: FormulaCell): string | undefined => {
    try {
      const value = text.includes('!') ? undefined : parser.parse(text, { row: line, col: column + 1 });
      return typeof value === 'number' ? String(Number(value.toPrecision(DIGITS_SHOWN))) : undefined;
    } catch {
      return undefined;
    }
  };
}

/**
 * Changes the cells of `now` whose formulas reach the `changed` lines, unless they were typed over. A formula follows
 * only if it gives the stored value on the worksheet as it came, and so is surely understood.
 */
export function letFormulasFollow(
  asItCame: readonly Row[],
  now: readonly RowNow[],
  changed: ReadonlySet<number>,
  isTypedOver: (line: number, column: number) => boolean,
): void {
  const formulas = asItCame.flatMap(({ line, cells = [], formulas = [] }) =>
    [...formulas].flatMap(([column, formula]): FormulaCell[] =>
      isTypedOver(line, column)
        ? []
        : [{ line, column, text: ownTextOf(formula), stored: cells[column] ?? '' }],
    ),
  );
  const valueBefore = calculatorFor(asItCame);
  const valueNow = calculatorFor(now);
  const cellsOn = new Map(now.map(({ line, cells }) => [line, cells]));
  let lines = changed;
  for (let pass = 0; pass < MOST_PASSES && lines.size > 0; pass++) {
    const moved = new Set<number>();
    for (const formula of formulas.filter((each) => reaches(each, lines))) {
      const cells = cellsOn.get(formula.line);
      const value = valueBefore(formula) === formula.stored ? valueNow(formula) : undefined;
      if (!cells || value === undefined || value === cells[formula.column]) continue;
      cells[formula.column] = value;
      moved.add(formula.line);
    }
    lines = moved;
  }
}
