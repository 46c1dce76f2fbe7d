// What a sheet says, as plain data. Reports fill it in, and writers draw it knowing no bowling rule.
import { range } from '../lists.js';
import { FRAMES, SPARE, STRIKE } from '../scoring/rack.js';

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

  *[Symbol.iterator](): Iterator<Item> {
    let index = 0;
    for (const item of this.source) yield this.make(item, index++);
  }
}

export const FRAME_HEADINGS = range(FRAMES).map((index) => String(index + 1));

/** Why a figure stands out: it has won, or is high, or is the highest that there can be. */
export type Mark = 'won' | 'high' | 'highest';

/** How the box of a ball stands out from those of an open frame. */
export const LOOK_OF_BOX: Partial<Record<string, 'solid' | 'tinted'>> = {
  [STRIKE]: 'solid',
  [SPARE]: 'tinted',
};

export interface GridFrame {
  /** The mark in each ball box; empty for none. */
  readonly boxes: readonly string[];
  /** Which boxes are circled. */
  readonly circled?: readonly number[];
  readonly total: number | '';
}

export interface GridRow {
  readonly game: number | '';
  /** One for each frame heading, or none where only the total is known. */
  readonly frames: readonly GridFrame[];
  readonly total: number | string;
  readonly mark?: Mark;
  /** A cell for each of its grid's further columns. */
  readonly further?: readonly (string | number)[];
}

/** One player's games. An empty name is a line to write on. */
export interface Grid {
  readonly kind: 'grid';
  readonly name: string;
  readonly note: string;
  readonly markOfNote?: Mark;
  readonly rows: List<GridRow>;
  /** Nobody has a second game, so no column numbers them. */
  readonly unnumbered?: boolean;
  /** Headings that only a spreadsheet has, after the total. */
  readonly furtherColumns?: readonly string[];
}

/** A figure may print as `text`, such as 5½, and be `value` in a spreadsheet. A `link` to another page counts only within a site. */
export type Cell =
  | string
  | number
  | {
      readonly text: string;
      readonly value?: number;
      readonly link?: string;
      readonly mark?: Mark;
      readonly struck?: boolean;
    };

export const withMark = (figure: number, mark: Mark | undefined): Cell =>
  mark ? { text: String(figure), value: figure, mark } : figure;

export const markOf = (cell: Cell | undefined): Mark | undefined =>
  typeof cell === 'object' ? cell.mark : undefined;

export const textOf = (cell: Cell | undefined): string =>
  typeof cell === 'object' ? cell.text : String(cell ?? '');

/** A figure that does not count. */
export const struckOut = (cell: Cell): Cell => (cell === '' ? cell : { text: textOf(cell), struck: true });

export const isStruck = (cell: Cell | undefined): boolean => typeof cell === 'object' && cell.struck === true;

export interface Row {
  readonly cells: readonly Cell[];
  readonly strong?: boolean;
  /** A narrow screen shows it only with the minor columns. */
  readonly minor?: boolean;
  /** Begins a group of rows, which has a rule above it. */
  readonly opensGroup?: boolean;
  /** It says more of the row above, in fainter type, and stays on its page. */
  readonly subordinate?: boolean;
  /** The words on a heavy line right across the table, above this row. */
  readonly lineAbove?: string;
  /** What a link to this row has after its #. */
  readonly anchor?: string;
}

export interface Column {
  readonly heading: string;
  /** Words stand left and may wrap; figures stand right. A first column may name each group, on its first row. */
  readonly holds: 'words' | 'figures' | 'group';
  /** A narrow screen shows it only when asked. */
  readonly minor?: boolean;
  /** Its figures decide the order of the rows. */
  readonly strong?: boolean;
  /** It stays in view while the others scroll. Where no column says so, the first one of words does. */
  readonly namesRows?: boolean;
}

export interface Table {
  readonly kind: 'table';
  readonly caption?: string;
  readonly columns: readonly Column[];
  readonly rows: readonly Row[];
  /** Boxed, with room for a pen. */
  readonly form?: boolean;
  /** Its rows have room to breathe, as suits a short table that is to be read first. */
  readonly airy?: boolean;
  /** It is no wider than it needs to be, so that names stand near their figures. */
  readonly compact?: boolean;
  /** On paper its two halves may stand side by side. */
  readonly halves?: boolean;
  /** No group of rows is cut by a page break, however long. */
  readonly wholeGroups?: boolean;
}

/** Lines over numbered steps. Only paper and screens show it. */
export interface Chart {
  readonly kind: 'chart';
  readonly caption: string;
  readonly stepName: string;
  /** In rising order, one for each value of a line. */
  readonly steps: readonly number[];
  /** A line's dash and marker go by its `look`, or else by its place here. */
  readonly lines: readonly {
    readonly label: string;
    readonly values: readonly number[];
    readonly look?: number;
  }[];
  /** Each line gets a small plot of its own. */
  readonly apart: boolean;
  /** The scale reaches at least this low and this high. */
  readonly bottom: number;
  readonly top: number;
  /** Not worth a further page of paper. */
  readonly optional?: boolean;
}

/** A bar for each step, in the look of whoever it belongs to. Only paper and screens show it, and it is not worth a further page. */
export interface Bars {
  readonly kind: 'bars';
  readonly caption: string;
  readonly bars: readonly {
    /** Only a step with a name has its value written out. */
    readonly step?: string;
    readonly value: number;
    readonly owner?: { readonly name: string; readonly look: number };
  }[];
}

/** A band across the sheet, which cannot be missed. */
export interface Headline {
  readonly kind: 'headline';
  readonly text: string;
  readonly aside?: string;
  readonly mark?: Mark;
}

export interface Note {
  readonly kind: 'note';
  readonly text: string;
  readonly strong?: boolean;
  /** The same as the text, for a screen to set out figure by figure. */
  readonly facts?: readonly Fact[];
}

export interface Fact {
  readonly label: string;
  readonly value: string | number;
}

export function factsNote(...given: (Fact | false)[]): Note {
  const facts = given.flatMap((fact) => fact || []);
  return {
    kind: 'note',
    strong: true,
    facts,
    text: facts.map(({ label, value }) => `${label} ${value}`).join(' · '),
  };
}

export const notes = (...texts: (string | false | undefined)[]): Note[] =>
  texts.flatMap((text) => (text ? [{ kind: 'note', text }] : []));

export const strongNotes = (...texts: (string | false | undefined)[]): Note[] =>
  notes(...texts).map((note) => ({ ...note, strong: true }));

/** Names the grids below it. */
interface Banner {
  readonly kind: 'banner';
  readonly text: string;
}

/** Ways to other pages. Only a site shows them, unless they lead within the page. */
export interface Links {
  readonly kind: 'links';
  readonly links: readonly { readonly text: string; readonly link: string }[];
}

export const links = (...items: (Links['links'][number] | false | undefined)[]): Links => ({
  kind: 'links',
  links: items.flatMap((item) => item || []),
});

/** Lines to sign on. Only paper shows them. */
export interface Signatures {
  readonly kind: 'signatures';
  readonly labels: readonly string[];
}

export const signatures = (...labels: string[]): Signatures => ({ kind: 'signatures', labels });

export type Block = Grid | Table | Chart | Bars | Headline | Note | Banner | Links | Signatures;

export interface Section {
  /** A short name for the section's worksheet. */
  readonly name: string;
  readonly heading?: string;
  /** What a link to this section has after its #. */
  readonly anchor?: string;
  /** A page of a site may show a section only on the screen, or only when it is printed. */
  readonly only?: 'screen' | 'print';
  readonly newPage?: boolean;
  /** It is not cut by a page break, if it fits on one page. */
  readonly whole?: boolean;
  /** The sections that open a sheet so are drawn a little smaller, if that brings them all onto its first page. */
  readonly onFirstPage?: boolean;
  /** It has a page of its own, and is drawn as large as fits there. */
  readonly fillsAPage?: boolean;
  /** A terminal leaves it out. */
  readonly ornamental?: boolean;
  readonly blocks: Iterable<Block>;
}

export interface Report {
  readonly title?: string;
  readonly subtitle?: string;
  /** Further lines under the title. */
  readonly heading?: readonly string[];
  /** The first line of a spreadsheet, which tenpin needs to read it back. */
  readonly remark?: string;
  /** Landscape, and as large as fits. */
  readonly wall?: boolean;
  /** It becomes a picture as wide as a phone, in which nothing can scroll or be pressed. */
  readonly picture?: boolean;
  /** On paper it is drawn larger to fill its one page, or a little smaller to spare a third. */
  readonly fit?: 'one page' | 'two pages';
  readonly sections: readonly Section[];
  /** The same facts for programs. It may hold lazy lists. */
  readonly data: object;
}
