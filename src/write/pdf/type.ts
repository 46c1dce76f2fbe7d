// Sets text in any script: the font for each character, and the order of right-to-left runs.
import bidiModule from 'bidi-js';
import { create, type Font } from 'fontkit';
import { wrap } from '../../text.js';
import type { Face, FontReader } from '../fonts.js';
import { ASCII, withPlainLayout } from './plain-layout.js';

// The package's types describe an ES module, but Node loads its CommonJS build.
const bidiFactory = bidiModule as unknown as typeof bidiModule.default;

/** Scripts whose letters join or change places, which Unifont has no tables for. */
const NEEDS_SHAPING = /[\u0600-\u08ff\u0900-\u0dff\u0f00-\u109f\u1780-\u18af]/;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
const MIRRORED = '()[]{}<>';
/** From the middle of a capital letter down to the baseline, as a share of the font size. */
const HALF_CAP_HEIGHT = 0.35;

const SMALL_FACES = {
  regular: ['text', 'extended', 'vietnamese'],
  bold: ['textBold', 'extendedBold', 'vietnameseBold'],
} as const;
const LARGE_FACES = { regular: ['regular', 'wide', 'fallback'], bold: ['bold', 'wide', 'fallback'] } as const;

export interface Style {
  readonly size: number;
  readonly bold?: boolean;
  readonly align?: 'left' | 'center' | 'right';
  readonly color?: string;
}

interface TextRun {
  text: string;
  readonly face: Face;
  readonly level: number;
  /** Part of a text that runs both ways. */
  readonly whole?: boolean;
}

export class Typesetter {
  readonly #fonts = new Map<Face, Font>();
  readonly #warned = new Set<string>();
  #madeBidi?: ReturnType<typeof bidiFactory>;

  constructor(
    private readonly pdf: PDFKit.PDFDocument,
    private readonly readFont: FontReader,
    private readonly warn: (message: string) => void,
  ) {}

  get #bidi() {
    return (this.#madeBidi ??= bidiFactory());
  }

  width(text: string, style: Style): number {
    return this.#runs(text, style).reduce((width, run) => width + this.#runWidth(run, style), 0);
  }

  lines(text: string, style: Style, width: number): string[] {
    return wrap(text, (line) => this.width(line, style) <= width + 0.01);
  }

  /** Draws one line with its middle at `y`. `x` is its left end, centre or right end. */
  draw(text: string, x: number, y: number, style: Style): void {
    if (text === '') return;
    if (!ASCII.test(text)) this.#check(text);
    const { size, align = 'left', color } = style;
    let left = align === 'left' ? x : x - this.width(text, style) / (align === 'center' ? 2 : 1);
    if (color) this.pdf.fillColor(color);
    for (const run of this.#runs(text, style)) {
      const width = this.#runWidth(run, style);
      const options = { lineBreak: false, baseline: 'alphabetic', features: featuresOf(run) } as const;
      this.pdf.text(run.text, left, y + size * HALF_CAP_HEIGHT, options);
      left += width;
    }
    if (color) this.pdf.fillColor('#000');
  }

  /** Warns of characters that will not print as they should. */
  #check(text: string): void {
    const characters = [...text.replace(/\p{Default_Ignorable_Code_Point}/gu, '')];
    const missing = characters.filter((character) => !this.#faceFor(character));
    const unshaped = characters.filter(
      (each) => NEEDS_SHAPING.test(each) && this.#faceFor(each) === 'fallback',
    );
    // A name may stand in several sentences, and is worth one warning.
    const spoilt = [...missing, ...unshaped].join('');
    if (spoilt === '' || this.#warned.has(spoilt)) return;
    this.#warned.add(spoilt);
    const fault =
      unshaped.length > 0
        ? `the PDF fonts cannot join the letters of "${text}", which print one by one`
        : `no PDF font has ${[...new Set(missing)].join(' ')} in "${text}", which prints as \ufffd`;
    this.warn(`${fault}. An HTML sheet uses your computer's fonts.`);
  }

  #font(face: Face): Font {
    let font = this.#fonts.get(face);
    if (!font) {
      font = withPlainLayout(create(this.readFont(face)) as Font);
      this.#fonts.set(face, font);
      // pdfkit takes an open font, though its types do not say so.
      this.pdf.registerFont(face, font as unknown as Buffer);
    }
    return font;
  }

  #faceFor(
    character: string,
    faces: readonly Face[] = [...SMALL_FACES.regular, ...LARGE_FACES.regular],
  ): Face | undefined {
    return faces.find((face) => this.#font(face).hasGlyphForCodePoint(character.codePointAt(0) ?? 0));
  }

  /** A text with a letter that the small faces lack is set without them, so that a name keeps one look. */
  #facesFor(text: string, weight: keyof typeof SMALL_FACES): readonly Face[] {
    const small = SMALL_FACES[weight];
    const fits = (text.match(/[\p{L}\p{M}]/gu) ?? []).every((letter) => this.#faceFor(letter, small));
    return fits ? [...small, ...LARGE_FACES[weight]] : LARGE_FACES[weight];
  }

  /** Stretches of one font and one direction, from left to right. */
  #runs(text: string, { bold }: Style): TextRun[] {
    if (ASCII.test(text)) return [{ text, face: bold ? 'textBold' : 'text', level: 0 }];
    const visible = text.normalize().replace(/(?![\u200c\u200d])\p{Default_Ignorable_Code_Point}/gu, '');
    const levels = RIGHT_TO_LEFT.test(visible) ? this.#bidi.getEmbeddingLevels(visible, 'ltr') : undefined;
    const faces = this.#facesFor(visible, bold ? 'bold' : 'regular');
    const runs: (TextRun & { start: number })[] = [];
    for (const { 0: character, index: start } of visible.matchAll(/./gsu)) {
      const level = levels?.levels[start] ?? 0;
      const found = this.#faceFor(character, faces);
      const face = found ?? 'wide';
      const mirror = level % 2 === 1 ? MIRRORED[MIRRORED.indexOf(character) ^ 1] : undefined;
      const shown = found ? (mirror ?? character) : '\ufffd';
      const last = runs.at(-1);
      if (last?.face === face && last.level === level) last.text += shown;
      else runs.push({ text: shown, face, level, start });
    }
    if (!levels) return runs;
    const order = this.#bidi.getReorderedIndices(visible, levels);
    return runs
      .sort((a, b) => order.indexOf(a.start) - order.indexOf(b.start))
      .map((run) => ({ ...run, text: this.#inOwnDirection(run), whole: true }));
  }

  /** A font lays text out in the direction of its script, though Arabic-Indic digits run from the left. */
  #inOwnDirection({ text, face, level }: TextRun): string {
    const direction = level % 2 === 1 ? 'rtl' : 'ltr';
    return this.#font(face).layout(text).direction === direction ? text : [...text].reverse().join('');
  }

  #runWidth(run: TextRun, { size }: Style): number {
    this.#font(run.face);
    return this.pdf.font(run.face, size).widthOfString(run.text, { features: featuresOf(run) });
  }
}

/** Given a list of features, pdfkit lays a run out whole and not word by word from the left. */
const featuresOf = (run: TextRun): PDFKit.Mixins.OpenTypeFeatures[] | undefined =>
  run.whole ? [] : undefined;
