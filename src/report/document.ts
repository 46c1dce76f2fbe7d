// What a sheet says, as plain data. Reports fill it in, and writers draw it knowing no bowling rule.
import { range } from '../numbers.js';
import { FRAMES } from '../scoring/rack.js';

/** An array, or a list whose items are made as they are read, so that a large report never stands in memory. */
type List<Item> = Iterable<Item> & { readonly length: number };

export class LazyList<From, Item> implements List<Item> {
  constructor(
    private readonly source: readonly From[],
    private readonly make: (item: From, index: number) => Item,
  ) {}

  get length(): number {
    return this.source.length;
  }

  [Symbol.iterator](): Iterator<Item> {
    const { source, make } = this;
    let index = 0;
    return {
      next: () =>
        index < source.length
          ? { done: false, value: make(source[index] as From, index++) }
          : { done: true, value: undefined },
    };
  }
}

export const FRAME_HEADINGS = range(FRAMES).map((index) => String(index + 1));

export interface GridFrame {
  /** The mark in each ball box; empty for none. */
  readonly boxes: readonly string[];
  /** Which boxes are circled. */
  readonly circled?: readonly number[];
  readonly total: number | '';
}

export interface GridRow {
  readonly game: number;
  /** One for each frame heading, or none where only the total is known. */
  readonly frames: readonly GridFrame[];
  readonly total: number | '';
}

/** One player's games. An empty name is a line to write on. */
export interface Grid {
  readonly kind: 'grid';
  readonly name: string;
  readonly note: string;
  readonly rows: List<GridRow>;
}

/** A figure that prints as `text`, such as 5½, and is `value` in a spreadsheet. */
export type Cell = string | number | { readonly text: string; readonly value: number };

export const textOf = (cell: Cell | undefined): string =>
  typeof cell === 'object' ? cell.text : String(cell ?? '');

export interface Row {
  readonly cells: readonly Cell[];
  readonly strong?: boolean;
  /** Begins a group of rows, which has a rule above it. */
  readonly opensGroup?: boolean;
}

export interface Column {
  readonly heading: string;
  /** Words stand left and may wrap; figures stand right. */
  readonly holds: 'words' | 'figures';
}

export interface Table {
  readonly kind: 'table';
  readonly caption?: string;
  readonly columns: readonly Column[];
  readonly rows: readonly Row[];
  /** Boxed, with room for a pen. */
  readonly form?: boolean;
}

export const words = (...headings: string[]): Column[] =>
  headings.map((heading) => ({ heading, holds: 'words' }));
export const figures = (...headings: string[]): Column[] =>
  headings.map((heading) => ({ heading, holds: 'figures' }));

/** Lines over steps 0, 1, 2 and so on. Only paper shows it. */
export interface Chart {
  readonly kind: 'chart';
  readonly caption: string;
  readonly stepName: string;
  readonly lines: readonly { readonly label: string; readonly values: readonly number[] }[];
  /** Each line gets a small plot of its own. */
  readonly apart: boolean;
  /** The scale reaches at least this high. */
  readonly top: number;
}

export interface Note {
  readonly kind: 'note';
  readonly text: string;
}

/** Lines to sign on. Only paper shows them. */
export interface Signatures {
  readonly kind: 'signatures';
  readonly labels: readonly string[];
}

export type Block = Grid | Table | Chart | Note | Signatures;

export interface Section {
  /** A short name for the section's worksheet. */
  readonly name: string;
  readonly heading?: string;
  readonly newPage?: boolean;
  readonly blocks: Iterable<Block>;
}

export interface Report {
  readonly title?: string;
  readonly subtitle?: string;
  /** The first line of a spreadsheet, which tenpin needs to read it back. */
  readonly remark?: string;
  readonly sections: readonly Section[];
  /** The same facts for programs. It may hold lazy lists. */
  readonly data: object;
}
