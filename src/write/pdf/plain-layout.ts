// Only for speed: plain ASCII is set glyph by glyph, with no kerning and no ligatures.
// Reading and applying a font's tables for those took a sixth of the time of a night's PDF.
import type { Font } from 'fontkit';

export const ASCII = /^[ -~]*$/;

/** It has as much of a run as pdfkit asks for. pdfkit scales the positions in place. */
function plainRun(font: Font, text: string) {
  const glyphs = Array.from(text, (character) => font.glyphForCodePoint(character.charCodeAt(0)));
  const positions = glyphs.map(({ advanceWidth }) => ({
    xAdvance: advanceWidth,
    yAdvance: 0,
    xOffset: 0,
    yOffset: 0,
  }));
  return {
    glyphs,
    positions,
    direction: 'ltr',
    get advanceWidth() {
      return positions.reduce((width, { xAdvance }) => width + xAdvance, 0);
    },
  };
}

export function withPlainLayout(font: Font): Font {
  const whole = font.layout.bind(font);
  const layout = (text: string, features?: string[]) =>
    ASCII.test(text) ? plainRun(font, text) : whole(text, features);
  return Object.assign(font, { layout });
}
