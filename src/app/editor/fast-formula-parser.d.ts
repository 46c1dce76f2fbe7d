// The part of the package that is used. It has no types of its own.
declare module 'fast-formula-parser' {
  type Value = number | string | undefined;

  /** Both count from 1. */
  interface Position {
    readonly row: number;
    readonly col: number;
  }

  export default class FormulaParser {
    constructor(cells: {
      readonly onCell: (position: Position) => Value;
      readonly onRange: (range: { readonly from: Position; readonly to: Position }) => Value[][];
    });

    parse(formula: string, position: Position): unknown;
  }
}
