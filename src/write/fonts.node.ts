import { FONT_FILES, type FontReader } from './fonts.js';

/** Node's modules are fetched on use, since node:module is slow to start and a browser has neither. */
export const fontFromDisk: FontReader = (face) => {
  const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);
  return process.getBuiltinModule('node:fs').readFileSync(require.resolve(FONT_FILES[face]));
};
