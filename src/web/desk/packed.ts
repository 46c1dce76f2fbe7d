// The page holds its worker, its fonts and its examples as packed text, and unpacks each only when it is needed.
import { fromBase64 } from '@exodus/bytes/base64.js';
import { gunzipSync } from 'fflate';

export const packedText = (name: string): string =>
  document.getElementById(`packed-${name}`)?.textContent ?? '';

export const unpacked = (text: string): Uint8Array<ArrayBuffer> =>
  new Uint8Array(gunzipSync(fromBase64(text)));

export const packedFile = (name: string) => unpacked(packedText(name));
