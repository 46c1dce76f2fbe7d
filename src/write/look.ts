// The look that PDF and HTML share. In grey, each colour still differs from the others by its lightness.
import type { Mark } from '../report/document.js';

export const COLORS = {
  ink: '#000',
  paper: '#fff',
  /** Headings, strikes and winners. */
  accent: '#16324f',
  /** Behind the headings of a table. */
  shade: '#e6ebf1',
  /** Spares. */
  tint: '#bfd0e3',
  /** A high game or series. */
  gold: '#fbe3a1',
  /** A figure that does not count. */
  grey: '#5c5c5c',
  faint: '#bbb',
} as const;

export interface Paint {
  readonly fill: string;
  readonly text: string;
  readonly outline?: string;
}

export const PAINT_OF_MARK: Record<Mark, Paint> = {
  won: { fill: COLORS.accent, text: COLORS.paper },
  high: { fill: COLORS.gold, text: COLORS.ink, outline: COLORS.ink },
  highest: { fill: COLORS.ink, text: COLORS.gold },
};

/** The pins of a rack from above, each as its place across and down, in units of their spacing. */
export const EMBLEM = [4, 3, 2, 1].flatMap((pins, row) =>
  Array.from({ length: pins }, (_, pin) => ({ x: 0.5 + row / 2 + pin, y: 0.5 + row * 0.87 })),
);
