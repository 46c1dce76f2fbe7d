// The sheets' face in HTML. A single sheet holds it, and the pages of a site share its files.
import { toBase64 } from '@exodus/bytes/base64.js';
import type { Face, FontReader } from './fonts.js';

export const BASIC_FACES = ['text', 'textBold'] as const;
export const EXTENDED_FACES = ['extended', 'extendedBold', 'vietnamese', 'vietnameseBold'] as const;

export const NEEDS_EXTENDED_FACES = /[\u0100-\u02ff\u1e00-\u1eff]/;

/** A face must claim no accented letter that it lacks, or else a browser piles the accents up itself. */
const RANGES: Partial<Record<string, string>> = {
  extended: 'U+100-19F,U+1A2-1AE,U+1B1-2FF,U+1E00-1E9F',
  vietnamese: 'U+1A0-1A1,U+1AF-1B0,U+1EA0-1EF9',
};

const CREDIT =
  '/* IBM Plex Sans Condensed, copyright IBM Corp., under the SIL Open Font License 1.1: openfontlicense.org */';

export const fontFileOf = (face: Face): string => `font-${face.replace('Bold', '-bold')}.woff`;

/** With no way to read them, the faces are files beside the page. */
export function fontStyle(faces: readonly Face[], readFont?: FontReader): string {
  const rules = faces
    .filter((face) => readFont?.(face).length !== 0)
    .map((face) => {
      const address = readFont ? `data:font/woff;base64,${toBase64(readFont(face))}` : fontFileOf(face);
      const letters = RANGES[face.replace('Bold', '')];
      const range = letters ? `unicode-range: ${letters}; ` : '';
      const weight = face.endsWith('Bold') ? 700 : 400;
      return `@font-face { font-family: 'Tenpin Sheet'; font-weight: ${weight}; font-display: swap; ${range}src: url(${address}); }`;
    });
  return [CREDIT, ...rules].join('\n');
}
