// The faces that a sheet may need, each with its file in a package. Whoever asks for a sheet hands their bytes in.
const PLEX = '@fontsource/ibm-plex-sans-condensed/files/ibm-plex-sans-condensed';

export const FONT_FILES = {
  // Small, and so quick to open. They are all that most sheets need.
  text: `${PLEX}-latin-400-normal.woff`,
  textBold: `${PLEX}-latin-700-normal.woff`,
  extended: `${PLEX}-latin-ext-400-normal.woff`,
  extendedBold: `${PLEX}-latin-ext-700-normal.woff`,
  vietnamese: `${PLEX}-vietnamese-400-normal.woff`,
  vietnameseBold: `${PLEX}-vietnamese-700-normal.woff`,
  // Only a PDF needs these, for other scripts.
  regular: 'dejavu-fonts-ttf/ttf/DejaVuSansCondensed.ttf',
  bold: 'dejavu-fonts-ttf/ttf/DejaVuSansCondensed-Bold.ttf',
  wide: 'dejavu-fonts-ttf/ttf/DejaVuSans.ttf',
  fallback: '@fontsource/unifont/files/unifont-latin-400-normal.woff',
};
export type Face = keyof typeof FONT_FILES;

/** It is asked only for a face that the sheet needs. */
export type FontReader = (face: Face) => Uint8Array;
