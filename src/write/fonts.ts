// The faces that a PDF may need, each with its file in a package. Whoever asks for a PDF hands their bytes in.
export const FONT_FILES = {
  regular: 'dejavu-fonts-ttf/ttf/DejaVuSansCondensed.ttf',
  bold: 'dejavu-fonts-ttf/ttf/DejaVuSansCondensed-Bold.ttf',
  wide: 'dejavu-fonts-ttf/ttf/DejaVuSans.ttf',
  fallback: '@fontsource/unifont/files/unifont-latin-400-normal.woff',
};
export type Face = keyof typeof FONT_FILES;

/** It is asked only for a face that the sheet needs. */
export type FontReader = (face: Face) => Uint8Array;
